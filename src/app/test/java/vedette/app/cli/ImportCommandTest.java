package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportCommandTest {
    private static final String ARMIES = """
            side,corps,division,brigade,commander,arm,men,guns
            USA,Cavalry,Buford,1st,William Gamble,cavalry,1606,
            USA,,,Artillery Reserve,Robert O. Tyler,artillery,2375,114
            CSA,III,Heth,Archer,James J. Archer,infantry,1197,
            """;
    private static final String MAP = """
            <map orientation="hexagonal" width="4" height="3" staggeraxis="y" staggerindex="even">
              <tileset firstgid="1" name="ground"><tile id="0" type="woods"/></tileset>
              <layer width="4" height="3"><data encoding="csv">1,1,2,2, 2,2,2,2, 2,2,2,1</data></layer>
            </map>""";
    private static final String SCENARIO = """
            kind: scenario
            format: 1
            title: Imported
            map: %s
            order-of-battle: %s
            sides: [{id: union}, {id: confederate}]
            seats: [{id: union}, {id: confederate}]
            first: union
            clock: {start: 1863-07-01 09:00, end: 1863-07-01 10:00, dawn: "05:00", dusk: "21:00"}
            rules: [alternating-turns]
            set-up: [{units: [Gamble, Tyler], hex: "0000"}, {units: [Archer], hex: "0302"}]
            victory: {results: [{title: Draw}]}
            """;

    private Terminal terminal;

    @BeforeEach
    void write(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        Files.writeString(folder.resolve("my armies.csv"), ARMIES);
        Files.writeString(folder.resolve("my field.tmx"), MAP);
    }

    @ParameterizedTest
    @CsvSource({"a.map, a.oob.yaml", "a.yaml, a.map", "a.csv, b.csv", "a.json, out"})
    void whateverTheirNamesTheResultsAreCheckedAndPlayed(String map, String armies) throws IOException {
        Terminal.Run run = terminal.run("import", terminal.file("my field.tmx"), "--out", terminal.file(map), "--json");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("Warning: ", "become clear");
        assertThat(run.json().path("warnings")).hasSize(2);
        JsonNode field = terminal.json("check", terminal.file(map));
        assertThat(Stream.of("/columns", "/rows", "/terrain/woods", "/terrain/clear")
                        .map(key -> field.at(key).asInt()))
                .containsExactly(4, 3, 3, 9);

        terminal.run("import", terminal.file("my armies.csv"), "--out", terminal.file(armies));
        JsonNode muster = terminal.json("check", terminal.file(armies));
        assertThat(Stream.of("units", "men", "guns").map(key -> muster.path(key).asInt()))
                .containsExactly(3, 5178, 114);

        Files.writeString(Path.of(terminal.file("s.yaml")), SCENARIO.formatted(map, armies));
        terminal.json("new", terminal.file("s.yaml"), terminal.file("game"), "--seed", "1");
        assertThat(terminal.json("auto", terminal.file("game"), "--player", "random")
                        .path("over")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void checkTellsWhatAnImportWouldGive() {
        assertThat(terminal.run("check", terminal.file("my armies.csv")).out()).contains("men: 5178");
        assertThat(terminal.run("check", terminal.file("my field.tmx")).out()).contains("labels: 0000 to 0302");
    }

    @Test
    void aFileNamedForTiledIsJudgedAsOneUnlessItIsOurOwn() throws IOException {
        Path file = Path.of(terminal.file("odd.tmx"));
        for (String text : List.of("", "lorem ipsum")) {
            Files.writeString(file, text);
            assertThat(terminal.error(2, "check", file.toString())).contains("not a Tiled map");
        }
        Files.writeString(file, "size: 3 x 2\n");
        assertThat(terminal.text("check", file.toString())).contains("0101 to 0302");
    }

    @Test
    void aFailureChangesNothing() throws IOException {
        Path source = Path.of(terminal.file("my armies.csv"));
        assertThat(terminal.error(2, "import", source.toString(), "--out", source.toString()))
                .contains("will not be overwritten");
        assertThat(source).hasContent(ARMIES);
        Files.writeString(source, ARMIES.replace("1197", "lots"));
        assertThat(terminal.error(2, "import", source.toString(), "--out", terminal.file("new")))
                .startsWith(source + ":4: men must be");
        assertThat(Path.of(terminal.file("new"))).doesNotExist();
    }
}
