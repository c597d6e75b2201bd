package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.content.formats.Content;

/** The commands that need no game. */
class ReferenceCommandsTest {
    private static final Path ROOT = Path.of(System.getProperty("vedette.root"));

    private Terminal terminal;

    @BeforeEach
    void open(@TempDir Path folder) {
        terminal = new Terminal(folder);
    }

    @Test
    void everyCommandHasHelpAndJsonAndIsInTheManual() throws IOException {
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+)  ")
                .matcher(terminal.text("--help"))
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(commands)
                .contains(
                        "scenarios",
                        "rules",
                        "new",
                        "view",
                        "do",
                        "auto",
                        "roster",
                        "render",
                        "verify",
                        "los",
                        "table",
                        "drill",
                        "check");
        String manual = Files.readString(ROOT.resolve("docs/command-line.md"));
        for (String command : commands) {
            assertThat(terminal.text(command, "--help")).contains("Usage: vedette " + command, "--json");
            assertThat(manual).contains("| `" + command);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dance                              | dance: there is no such file or command
            dance game                         | dance: there is no such command
            --dance                            | Unknown option: '--dance'
            view                               | Missing required
            view game                          | --seat
            view none.vedette --seat union     | none.vedette: there is no such file
            new gettysburg-day-1 game --seed x | --seed
            auto game --player oracle          | no player "oracle"
            auto game --turns -1               | --turns
            roster game --seat union --format x | no roster format "x"
            rules dance                        | no rule "dance"
            los gettysburg 0101 0202 0303      | "0303" has no partner
            los gettysburg 0101 Atlantis       | no hex or place "Atlantis"
            los atlantis 0101 0202             | no map "atlantis"
            table dance                        | no table "dance"
            table fire roll                    | "roll" is not KEY=V
            table fire roll=13 points=5        | no row for "13"
            drill BAS-99                       | BAS-99: there is no such file or built-in drill
            check none.map                     | none.map: there is no such file
            """)
    void badInputIsNamed(String line, String complaint) {
        assertThat(terminal.error(2, line.split(" "))).contains(complaint);
    }

    @Test
    void theWindowSaysThatItHasNoDisplay() {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "Only Linux finds its display by a variable");
        assertThat(terminal.error(2)).contains("no display");
    }

    @Test
    void scenariosHaveSeatsAndRulesThatAreListed() {
        JsonNode scenario = terminal.json("scenarios").get(1);
        assertThat(scenario.get("id").asText()).isEqualTo("gettysburg-mcpherson");
        assertThat(Terminal.texts(scenario.get("seats"))).containsExactly("union", "confederate", "umpire");
        assertThat(terminal.json("rules").findValuesAsText("id"))
                .containsAll(Terminal.texts(scenario.get("rules")))
                .contains("time-cards");
        assertThat(terminal.text("scenarios")).contains(scenario.get("title").asText());
        assertThat(terminal.text("rules", "concealment")).startsWith("# Conceal");
    }

    @Test
    void sightLinesTakeLabelsAndPlaces() throws IOException {
        Path map = Files.writeString(
                Path.of(terminal.file("a wood.map")), "size: 1 x 4\nterrain:\n.\n.\nw\n.\nplace Far Field: 0104\n");
        assertThat(terminal.json("los", map.toString(), "0101", "far field", "0101", "0102"))
                .hasToString("""
                [{"from":"0101","to":"0104","range":3,"clear":false,"blocker":"0103","through":["0102","0103"]},\
                {"from":"0101","to":"0102","range":1,"clear":true,"blocker":null,"through":[]}]""");
        assertThat(terminal.text("los", map.toString(), "0101", "0104"))
                .contains("0104 (Far Field): range 3, blocked at 0103");
        assertThat(terminal.text("los", map.toString(), "0101", "0104", "--trees", "1"))
                .contains("range 3, clear");
    }

    @Test
    void aTableIsPrintedOrLookedUpAsTheManualSays() throws IOException {
        assertThat(terminal.text("table", "fire")).startsWith("Fire").contains("21 or more");
        assertThat(terminal.json("table", "fire").get("rows")).hasSize(11);
        assertThat(Pattern.compile("\\| `(table \\S+ \\w+=.*)` \\| `(.*)` \\|")
                        .matcher(Files.readString(ROOT.resolve("docs/command-line.md")))
                        .results())
                .hasSize(4)
                .allSatisfy(example -> assertThat(terminal.json(example.group(1).split(" "))
                                .get("result")
                                .asText())
                        .isEqualTo(example.group(2)));
    }

    @Test
    void checkPrintsWhatItUnderstoodOrPlacesTheFault() throws IOException {
        Path map = Files.writeString(Path.of(terminal.file("field.map")), "title: Żółty Field\nsize: 4 x 3\n");
        assertThat(terminal.text("check", map.toString())).contains("title: Żółty Field", "columns: 4");
        assertThat(terminal.json(
                                "check",
                                ROOT.resolve("oob/gettysburg-day-1.scenario.yaml")
                                        .toString())
                        .get("kind")
                        .asText())
                .isEqualTo("scenario");
        Files.writeString(map, "title: Field\nsize: 501 x 3\n");
        assertThat(terminal.error(2, "check", map.toString())).contains("field.map:2:");
    }

    @Test
    void aDrillThatFailsExitsOne() throws IOException {
        assertThat(terminal.json("drill", "bas-1").get(0))
                .hasToString("{\"id\":\"BAS-1\",\"passed\":true,\"failures\":[]}");
        String wrong = Content.drills().get("BAS-1").replaceFirst("strength is \\d+", "strength is 99");
        Path file = Files.writeString(Path.of(terminal.file("my drill.drill")), wrong);
        Terminal.Run run = terminal.run("drill", "BAS-2", file.toString());
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("BAS-2  passed", "BAS-1  FAILED", "1 of 2 passed");
        assertThat(run.err()).startsWith(file + ":");
        Files.writeString(file, "not a drill");
        assertThat(terminal.error(2, "drill", file.toString())).startsWith(file + ":1:");
    }
}
