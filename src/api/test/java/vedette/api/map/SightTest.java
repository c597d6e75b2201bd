package vedette.api.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SightTest {
    private static final Hex CENTRE = new Hex(15, 15);
    private static final int RANGE = 7;

    /** The ground is one column of hexes: a digit is a level, and a "w" after it is woods. */
    @ParameterizedTest
    @CsvSource({
        "0 0 0, true",
        "0 0w 0, false",
        "0 1 0, false",
        "0w 0 0w, true",
        "0 9w, true",
        "1 0w 1, true",
        "1 0w 0, true",
        "1 0 0w 0, false",
        "1 0w 0 0, true",
        "3 3 0, false",
        "4 0 0 0w 0, true",
        "2 0 0 0 0w 0, false"
    })
    void aHexBlocksIfItsTopIsAboveTheLine(String ground, boolean clear) {
        String[] hexes = ground.split(" ");
        MapBuilder builder = new MapBuilder("test", "Test", 1, hexes.length);
        for (int i = 0; i < hexes.length; i++) {
            builder.level(new Hex(1, i + 1), hexes[i].charAt(0) - '0');
            builder.terrain(new Hex(1, i + 1), hexes[i].endsWith("w") ? Terrain.WOODS : Terrain.CLEAR);
        }
        assertThat(Sight.isClear(builder.build(), new Hex(1, 1), new Hex(1, hexes.length)))
                .isEqualTo(clear);
    }

    @Test
    void alongAHexsideBothHexesMustBlock() {
        MapBuilder builder = new MapBuilder("test", "Test", 3, 3).terrain(new Hex(2, 1), Terrain.WOODS);
        assertThat(Sight.isClear(builder.build(), new Hex(1, 2), new Hex(3, 2))).isTrue();
        builder.terrain(new Hex(2, 2), Terrain.TOWN);
        assertThat(Sight.isClear(builder.build(), new Hex(1, 2), new Hex(3, 2))).isFalse();
    }

    @Test
    void theBlockerIsTheFirstFromTheViewer() {
        BattleMap map = new MapBuilder("test", "Test", 1, 5)
                .terrain(new Hex(1, 2), Terrain.ORCHARD)
                .level(new Hex(1, 4), 1)
                .build();
        assertThat(Sight.blocker(map, new Hex(1, 1), new Hex(1, 5))).contains(new Hex(1, 2));
        assertThat(Sight.blocker(map, new Hex(1, 5), new Hex(1, 1))).contains(new Hex(1, 4));
    }

    @Property(tries = 100)
    void sightIsTheSameInBothDirections(@ForAll long seed) {
        BattleMap map = rough(seed, CENTRE);
        assertThat(map.within(CENTRE, RANGE))
                .allMatch(hex -> Sight.isClear(map, CENTRE, hex) == Sight.isClear(map, hex, CENTRE));
    }

    @Property(tries = 100)
    void sightIsTheSameAnywhereOnTheMap(
            @ForAll long seed,
            @ForAll @IntRange(min = -4, max = 4) int dq,
            @ForAll @IntRange(min = -4, max = 4) int dr) {
        Hex elsewhere = CENTRE.shifted(dq, dr);
        assertThat(Sight.fieldOfView(rough(seed, elsewhere), elsewhere, RANGE))
                .containsAll(elsewhere.neighbours())
                .isEqualTo(Sight.fieldOfView(rough(seed, CENTRE), CENTRE, RANGE).stream()
                        .map(hex -> hex.shifted(dq, dr))
                        .toList());
    }

    /** Hidden units and command stands tell their owners when they are seen, which is safe only if sight is mutual. */
    @Property(tries = 50)
    void throughDenseWoodsItIsTheSameInBothDirectionsToo(@ForAll long seed, @ForAll @IntRange(max = 8) int depth) {
        BattleMap map = rough(seed, CENTRE);
        assertThat(map.within(CENTRE, RANGE))
                .allMatch(hex -> Sight.blocker(map, CENTRE, hex, depth).isEmpty()
                        == Sight.blocker(map, hex, CENTRE, depth).isEmpty())
                .allMatch(hex -> Trees.between(map, CENTRE, hex).equals(Trees.between(map, hex, CENTRE)));
    }

    @Property(tries = 100)
    void theFieldOfViewIsEveryHexWhoseLineIsClear(
            @ForAll long seed,
            @ForAll @IntRange(max = 899) int place,
            @ForAll @IntRange(max = 70) int range,
            @ForAll @IntRange(max = 5) int depth) {
        Hex eye = new Hex(1 + place / 30, 1 + place % 30);
        BattleMap map = rough(seed, eye);

        assertThat(Sight.fieldOfView(map, eye, range, depth))
                .isEqualTo(map.hexes().stream()
                        .filter(hex -> !hex.equals(eye) && eye.distanceTo(hex) <= range)
                        .filter(hex -> Sight.isClear(map, eye, hex, depth, List.of()))
                        .toList());
        assertThat(map.within(eye, range))
                .isEqualTo(map.hexes().stream()
                        .filter(hex -> eye.distanceTo(hex) <= range)
                        .toList());
    }

    /** The same broken ground round any centre. */
    private static BattleMap rough(long seed, Hex centre) {
        Random chance = new Random(seed);
        MapBuilder builder = new MapBuilder("test", "Test", 30, 30);
        for (Hex hex : builder.build().within(centre, RANGE)) {
            builder.level(hex, chance.nextInt(4)).terrain(hex, chance.nextInt(6) == 0 ? Terrain.WOODS : Terrain.CLEAR);
        }
        return builder.build();
    }
}
