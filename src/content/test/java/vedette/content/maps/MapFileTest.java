package vedette.content.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Place;
import vedette.api.map.Relief;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.Terrain;
import vedette.api.map.Watercourse;
import vedette.api.map.Works;

class MapFileTest {
    private static final String FORD = """
            # A small map with one of everything.
            title: Miller's Ford: a study
            size: 4 x 3
            credit: Model-estimated: all of it.
            levels:
              0 0 1 3  # the first row
              0 1 1 2
              0 0 0 1
            terrain:
              . . w w
              . o . w
              t . . .
            pike Mill Pike: 0103 0202
              0302 0402
            trail: 0101 0201
            creek Mill Creek: 0201-0301 0201-0302 0202-0302
            ford: 0201-0301
            very-steep: 0301-0401
            sunken-road: 0302
            ridge Miller's Ridge: 0401 turned -60
            house Mill #2: 0202
            alias The Heights: 0401
            relief 100:
              10 20
              30 45
            """;

    @Test
    void readsEveryKindOfStatement() {
        BattleMap map = MapFile.read(FORD, "my maps/ford.map");
        assertThat(map.id()).isEqualTo("ford");
        assertThat(map.title()).isEqualTo("Miller's Ford: a study");
        assertThat(map.credits()).containsExactly("Model-estimated: all of it.");
        assertThat(map.level(new Hex(4, 1))).isEqualTo(3);
        assertThat(map.terrain(new Hex(2, 2))).isEqualTo(Terrain.ORCHARD);
        assertThat(map.road(side(2, 2, 3, 2))).contains(Road.Kind.PIKE);
        assertThat(map.water(side(2, 2, 3, 2))).contains(Watercourse.Kind.CREEK);
        assertThat(map.fords()).containsExactly(side(2, 1, 3, 1));
        assertThat(map.slopes()).isEqualTo(Map.of(side(3, 1, 4, 1), Slope.VERY_STEEP));
        assertThat(map.works()).isEqualTo(Map.of(new Hex(3, 2), Works.SUNKEN_ROAD));
        assertThat(map.places()).startsWith(new Place("Miller's Ridge", new Hex(4, 1), Place.Kind.RIDGE, -60));
        assertThat(map.locate("mill #2")).contains(new Hex(2, 2));
        assertThat(map.relief()).contains(new Relief(100, List.of(List.of(10, 20), List.of(30, 45))));
    }

    @Test
    void writingLosesNothing() {
        BattleMap map = MapFile.read(FORD, "ford.map");
        assertThat(MapFile.read(MapFile.write(map), "another.map"))
                .usingRecursiveComparison()
                .isEqualTo(map);
    }

    @Test
    void aLargeMapKeepsItsLongLabels() {
        BattleMap map = MapFile.read("size: 120 x 101\nroad: 9999 100099 100100\n", "large.map");
        assertThat(MapFile.read(MapFile.write(map), "copy").roads().get(0).hexes())
                .containsExactly(new Hex(99, 99), new Hex(100, 99), new Hex(100, 100));
    }

    static Stream<String> untidyCopies() {
        return Stream.of(
                FORD.replace("\n", "\r\n"),
                FORD.replace("\n", "\r"),
                FORD.replace("\n", " \n\n"),
                FORD.replace(" ", "\t"),
                FORD.replace(" ", "\u00a0"),
                FORD.replace("0 1 1 2", "0;1;1;2;").replace(". o . w", ".o.w"),
                FORD.replace("very-steep", "Very Steep").replace("sunken-road:", "SUNKEN_ROAD :"),
                "My maps\n\n" + FORD,
                "\uFEFF" + FORD.strip(),
                FORD.toUpperCase(Locale.ROOT));
    }

    @ParameterizedTest
    @MethodSource("untidyCopies")
    void anUntidyFileGivesTheSameMap(String text) {
        assertThat(MapFile.write(MapFile.read(text, "ford.map")))
                .isEqualToIgnoringCase(MapFile.write(MapFile.read(FORD, "ford.map")));
    }

    @Test
    void reportsEveryFaultWithItsLine() {
        String text = """
                size: 3 x 2
                levels:
                  0 x 0
                  0 0
                terrain:
                  . . q
                road Lane: 0101 0301
                  0909 101
                stream Run: 0101
                ford: 0101-0102
                swamp: 0101
                place Barn: 0101
                place barn: 0102
                place: 0101
                size: 4 x 4
                """;
        assertThat(problems(text))
                .containsExactly(
                        "bad.map:3: \"x\" is not a level: a whole number from 0 to 99.",
                        "bad.map:4: row 2 has 2 hexes, but the map has 3 columns.",
                        "bad.map:5: \"terrain\" has 1 row, but the map has 2.",
                        "bad.map:6: \"q\" at 0301 is not a terrain."
                                + " Use . (clear), o (orchard), w (woods), t (town), s (swamp), c (corn), r (rough), l (lake), x (impassable).",
                        "bad.map:7: 0101 and 0301 are not neighbours.",
                        "bad.map:8: 0909 is off the map, which runs from 0101 to 0302.",
                        "bad.map:8: \"101\" is not a hex. Write its column, then its row: 0312.",
                        "bad.map:9: \"0101\" is not a hexside. Write the two hexes that share it: 1812-1813.",
                        "bad.map:10: the ford at 0101-0102 is on no stream, creek or river.",
                        "bad.map:11: \"swamp\" is not a keyword of a map,"
                                + " such as size, levels, terrain, road, stream, steep or place.",
                        "bad.map:13: the name \"barn\" is already on line 12",
                        "bad.map:14: a place needs a name and one hex: \"place Oak Hill: 0312\".",
                        "bad.map:15: \"size\" is already given on line 1.");
    }

    @ParameterizedTest
    @CsvSource({
        "'', has no size",
        "size: big, is not a size",
        "size: 0 x 5, not 0 x 5",
        "size: 501 x 5, to 500 x 500 hexes",
        "size: 999999999 x 999999999, to 500 x 500 hexes"
    })
    void refusesAMapWithoutAUsableSize(String text, String cause) {
        assertThat(problems(text)).singleElement().asString().contains(cause);
    }

    @Test
    void aCutOffFileIsRefusedOrReadButNeverCrashes() {
        int refused = 0;
        for (int length = 0; length < FORD.length(); length++) {
            refused += problems(FORD.substring(0, length)).isEmpty() ? 0 : 1;
        }
        assertThat(refused).isGreaterThan(FORD.length() / 2);
    }

    private static List<String> problems(String text) {
        try {
            MapFile.read(text, "bad.map");
            return List.of();
        } catch (BadInput refused) {
            return refused.problems();
        }
    }

    private static Hexside side(int column, int row, int nextColumn, int nextRow) {
        return new Hexside(new Hex(column, row), new Hex(nextColumn, nextRow));
    }
}
