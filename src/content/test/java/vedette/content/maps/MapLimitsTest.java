package vedette.content.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.map.Place;

class MapLimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        place P@: 0101            | 10001  | 10002: a map has at most 10,000 places.
        river R@: 0101-0102       | 10001  | 10002: a map has at most 10,000 places.
        place P@: 0101            | 700000 | 50001: a map has at most 50,000 statements, such as places and roads.
        road: 0101 0102           | 10001  | 10002: a map has at most 10,000 roads.
        stream: 0101-0102         | 10001  | 10002: a map has at most 10,000 streams and creeks.
        credit: 0123456789        | 5001   | 5002: a map has at most 50,000 characters of credits.
        picture P@: scan.png      | 101    | 102: a map has at most 100 pictures.
        """)
    void tooManyStatementsAreRefusedAtTheLineThatPassesTheLimit(String statement, int times, String message) {
        assertRefused(
                IntStream.range(0, times)
                        .mapToObj(i -> statement.replace("@", "" + i))
                        .collect(Collectors.joining("\n")),
                message);
    }

    @Test
    void tooLongAStatementIsRefused() {
        assertRefused("road: " + "0101 0102 ".repeat(125_001), "2: a map has at most 250,000 hexes of road.");
        assertRefused(
                "creek: " + "0101-0102 ".repeat(250_001), "2: a map has at most 250,000 hexsides of stream and creek.");
        assertRefused("relief 100: " + "1 ".repeat(5_000_001), "2: a map has at most 5,000,000 heights in its relief.");
        assertRefused(
                "picture: a.png\npins:\n" + "0101 at 1 1\n".repeat(1001),
                "3: a map has at most 1,000 pins for a picture.");
        assertRefused("hill " + "a".repeat(501) + ": 0101", "2: a map has at most 500 characters in a name.");
        assertRefused("title: " + "a".repeat(501), "2: a map has at most 500 characters in its title.");
    }

    @Test
    void controlCharactersInANameAreASpace() {
        BattleMap map = MapFile.read("size: 2 x 2\ntitle: Two\u2028lines\nhill Oak\0\bHill: 0101", "a.map");
        assertThat(map.title()).isEqualTo("Two lines");
        assertThat(map.places()).extracting(Place::name).containsExactly("Oak Hill");
    }

    private static void assertRefused(String statements, String message) {
        assertThatThrownBy(() -> MapFile.read("size: 2 x 2\n" + statements, "a.map"))
                .isInstanceOf(BadInput.class)
                .hasMessage("a.map:" + message);
    }
}
