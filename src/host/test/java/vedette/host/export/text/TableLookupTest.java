package vedette.host.export.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.BadInput;
import vedette.api.scenario.Table;
import vedette.content.formats.Content;

class TableLookupTest {
    private static final SortedMap<String, Table> TABLES = Content.tables();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fire         | roll=8 points=5                | 1½
            fire         | points=5 roll=8                | 1½
            fire         | roll=8 points=0.5              | M
            fire         | roll=8 points=2½               | ½
            fire         | roll=8 points=4.5              | 1
            fire         | 2d6=12 points=40               | 4
            morale       | row=B roll=44                  | None
            morale       | roll=66 row=b+1                | Rout
            morale       | row=E roll=11                  | None
            close-combat | roll=3 odds=3:1                | ?
            leader-loss  | roll=11                        | wounded
            stragglers   | roll=6 rating=E loss=heavy     | 4
            movement     | mover=line terrain=very-steep  | 4
            ranges       | weapon=guns range=7            | ¼
            deck         | card=directed-move             | Copies: 6; Cost: 5
            """)
    void keysLeadToOneResult(String table, String keys, String result) {
        assertThat(find(TABLES.get(table), keys)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"roll=-2 inches=2, a", "roll=6 inches=2.5, d", "roll=9 inches=8, f"})
    void openRangesAndListsAreUnderstood(String keys, String result) {
        Table table = new Table(
                "own",
                "",
                "own.csv",
                List.of("d10", "up to 2\"", "to 8\""),
                List.of(List.of("4 or less", "a", "b"), List.of("5, 6", "c", "d"), List.of("7 or more", "e", "f")));
        assertThat(find(table, keys)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"roll=-3, a", "roll=0, b", "roll=4, c", "roll=9, d"})
    void aRangeIsReadInEveryFormThatTheRulesRead(String keys, String result) {
        Table table = new Table(
                "own",
                "",
                "own.csv",
                List.of("roll", "result"),
                List.of(
                        List.of("less than -1", "a"),
                        List.of("-1..2", "b"),
                        List.of("3—5", "c"),
                        List.of("6 and up", "d")));
        assertThat(find(table, keys)).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({
        "fire, roll=13 points=5, no row for \"13\"",
        "fire, roll=8.5 points=5, no row for \"8.5\"",
        "fire, roll=8 points=many, no column for \"many\"",
        "morale, row=B roll=70, no cell for \"70\""
    })
    void aKeyThatLeadsNowhereIsNamed(String table, String keys, String complaint) {
        assertThatThrownBy(() -> find(TABLES.get(table), keys))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(complaint);
    }

    private static String find(Table table, String keys) {
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.of(keys.split(" ")).map(key -> key.split("=")).forEach(key -> byName.put(key[0], key[1]));
        return TableLookup.find(table, byName).result();
    }
}
