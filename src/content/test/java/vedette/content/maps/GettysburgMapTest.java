package vedette.content.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Road;
import vedette.api.map.Sight;
import vedette.api.map.Terrain;
import vedette.api.map.Watercourse;
import vedette.api.map.Works;
import vedette.content.formats.Content;

class GettysburgMapTest {
    private static final BattleMap MAP = read();

    @ParameterizedTest
    @CsvSource({
        "Seminary Ridge, the Angle",
        "Virginia Memorial, the Angle",
        "Virginia Memorial, Copse of Trees",
        "Little Round Top, Peach Orchard",
        "Little Round Top, Devil's Den",
        "Herr Tavern, McPherson Farm",
        "Oak Hill, McPherson Farm",
        "Oak Hill, Barlow's Knoll",
        "Benner's Hill, East Cemetery Hill",
        "Cemetery Hill, Lutheran Seminary"
    })
    void sees(String from, String to) {
        assertThat(Sight.blocker(MAP, hex(from), hex(to))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Seminary Ridge, Leister Farm",
        "Virginia Memorial, Leister Farm",
        "Herr Tavern, Pennsylvania College",
        "Pitzer Farm, the Angle",
        "Town Square, Spangler's Spring",
        "Peach Orchard, McAllister's Mill"
    })
    void cannotSee(String from, String to) {
        assertThat(Sight.isClear(MAP, hex(from), hex(to))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Seminary Ridge", "Virginia Memorial", "North Carolina Memorial"})
    void cemeteryRidgeHidesTheTaneytownRoadBehindTheAngle(String from) {
        List<Hex> behind = road("Taneytown Road").stream()
                .filter(hex -> hex.distanceTo(hex("the Angle")) <= 3
                        && hex.row() >= hex("the Angle").row())
                .toList();
        assertThat(behind).isNotEmpty().noneMatch(hex -> Sight.isClear(MAP, hex(from), hex));
    }

    @Test
    void theHeightsRankAsOnTheGround() {
        assertThat(Stream.of(
                                "Big Round Top",
                                "Little Round Top",
                                "Culp's Hill",
                                "the Angle",
                                "Codori Farm",
                                "Town Square")
                        .map(name -> MAP.level(hex(name))))
                .containsExactly(12, 8, 7, 6, 5, 4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Chambersburg Pike", "Mummasburg Road", "Carlisle Road", "Harrisburg Road", "York Pike",
                "Hanover Road", "Baltimore Pike", "Taneytown Road", "Emmitsburg Road", "Fairfield Road"
            })
    void eachOfTheTenRoadsRunsFromTheTownToTheEdge(String name) {
        List<Hex> road = road(name);
        assertThat(road.get(0).distanceTo(hex("Town Square"))).isLessThanOrEqualTo(6);
        assertThat(MAP.isEdge(road.get(road.size() - 1))).isTrue();
    }

    @Test
    void everyRoadAndLaneLeadsToTheTownSquare() {
        Set<Hex> reached = new HashSet<>(List.of(hex("Town Square")));
        List<Road> apart = new ArrayList<>(MAP.roads());
        apart.removeIf(road -> road.kind() == Road.Kind.RAILROAD);
        for (int round = 0; round < MAP.roads().size(); round++) {
            apart.stream()
                    .filter(road -> !Collections.disjoint(road.hexes(), reached))
                    .forEach(road -> reached.addAll(road.hexes()));
        }
        apart.removeIf(road -> reached.containsAll(road.hexes()));
        assertThat(apart).isEmpty();
    }

    @Test
    void theCreeksRunFromEdgeToEdgeWithoutAGap() {
        List<Watercourse> creeks = MAP.watercourses().stream()
                .filter(water -> water.kind() == Watercourse.Kind.CREEK)
                .toList();
        assertThat(creeks).extracting(Watercourse::name).containsExactly("Rock Creek", "Marsh Creek");
        for (Watercourse creek : creeks) {
            List<Hexside> sides = creek.sides();
            assertThat(sides.get(0).first().row()).isEqualTo(1);
            assertThat(sides.get(sides.size() - 1).second().row()).isEqualTo(MAP.rows());
            for (int i = 1; i < sides.size(); i++) {
                Hexside last = sides.get(i - 1);
                Hexside next = sides.get(i);
                assertThat(Stream.of(last.first(), last.second(), next.first(), next.second())
                                .distinct())
                        .hasSize(3);
            }
        }
    }

    @Test
    void theGroundIsWhatItsNameSays() {
        assertThat(MAP.works()).containsEntry(hex("Railroad Cut"), Works.SUNKEN_ROAD);
        assertThat(MAP.terrain(hex("Peach Orchard"))).isEqualTo(Terrain.ORCHARD);
        assertThat(MAP.terrain(hex("Herbst Woods"))).isEqualTo(Terrain.WOODS);
        assertThat(MAP.terrain(hex("Wheatfield"))).isEqualTo(Terrain.CLEAR);
        assertThat(MAP.terrain(hex("Town Square"))).isEqualTo(Terrain.TOWN);
    }

    @ParameterizedTest
    @CsvSource({
        "McPherson's Ridge, McPherson Ridge",
        "herrs-ridge, Herr Ridge",
        "Powers Hill, Power's Hill",
        "CULP HILL, Culp's Hill",
        "Devil’s Den, Devil's Den",
        "the Wheat Field, Wheatfield",
        "Angle, The Angle",
        "Blocher's Knoll, Barlow's Knoll"
    })
    void otherSpellingsFindTheSamePlace(String spelling, String name) {
        assertThat(hex(spelling)).isEqualTo(hex(name));
    }

    @Test
    void itReadsBackAsItIsWritten() {
        BattleMap again = MapFile.read(MapFile.write(MAP), "copy");
        assertThat(again).usingRecursiveComparison().isEqualTo(MAP);
    }

    private static List<Hex> road(String name) {
        return MAP.roads().stream()
                .filter(road -> road.name().equals(name))
                .findFirst()
                .orElseThrow()
                .hexes();
    }

    private static Hex hex(String name) {
        return MAP.locate(name).orElseThrow(() -> new AssertionError("No place " + name));
    }

    private static BattleMap read() {
        try {
            Path file = Path.of(System.getProperty("vedette.root"), "maps", "gettysburg.map");
            return MapFile.read(Files.readString(file), file.toString());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    @Test
    void aLongLineIsClearExactlyWhenNothingIsNamedAsBlockingIt() {
        BattleMap ground = Content.map("gettysburg");
        List<Hex> hexes = ground.hexes();
        Random random = new Random(1);
        int clear = 0;
        for (int line = 0; line < 20_000; line++) {
            Hex from = hexes.get(random.nextInt(hexes.size()));
            Hex to = hexes.get(random.nextInt(hexes.size()));
            int depth = line % 2 * 4;
            boolean seen = Sight.isClear(ground, from, to, depth, List.of());
            assertThat(seen)
                    .as("%s to %s", from, to)
                    .isEqualTo(Sight.blocker(ground, from, to, depth).isEmpty());
            clear += seen && from.distanceTo(to) > 32 ? 1 : 0;
        }
        assertThat(clear).isGreaterThan(20);
    }
}
