package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.cli.StaffBattle.column;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The staff game at one screen, by the command line. */
class StaffCommandsTest {
    private static final String REPORT = "report at 0304 saying Rebels in the orchard";

    private Terminal terminal;
    private String game;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        terminal = new Terminal(folder);
        game = terminal.file("game.vedette");
        terminal.json(
                "new",
                SmallBattle.writtenIn(folder).toString(),
                game,
                "--seed",
                "3",
                "--with",
                "alternating-turns,off-map-command",
                "--without",
                "concealment");
    }

    @Test
    void aSeatThatIsNotAskedWritesAndHeadquartersReads() {
        assertThat(Terminal.texts(play("union", REPORT).path("waitingFor")))
                .containsExactly("union-hq", "confederate-hq");

        assertThat(terminal.text("view", game, "--seat", "union-hq"))
                .contains("In-tray", "Rebels in the orchard", "At any time", "close 1");
        JsonNode view = view("union-hq");
        assertThat(view.path("counters")).isEmpty();
        assertThat(view.path("asides").findValuesAsText("command")).contains("close 1", "draw infantry");
        assertThat(Terminal.texts(view.path("actions"))).contains("done", "close 1");
        assertThat(terminal.text("roster", game, "--seat", "union-hq"))
                .contains("on paper", "Buford's Division")
                .doesNotContain("Gamble");
        terminal.error(1, "roster", game, "--seat", "union-hq", "--format", "csv");
        assertThat(terminal.json("review", game).path("passed").asBoolean()).isTrue();
    }

    @Test
    void headquartersIsNotToldWhichFieldPlayerIsAsked() {
        play("union-hq", "done");

        assertThat(Terminal.texts(play("confederate-hq", "done").path("waitingFor")))
                .containsExactly("union", "confederate");
    }

    @Test
    void fieldPlayersWriteToEachOtherThroughTheSameFriction() {
        game = terminal.file("corps.vedette");
        terminal.text(
                "new",
                "gettysburg-mcpherson",
                game,
                "--seed",
                "3",
                "--with",
                "off-map-command,message-friction",
                "--set",
                "off-map-command.corps=Cavalry",
                "--set",
                "message-friction.periods=umpire",
                "--set",
                "message-friction.noise=0");

        play("cavalry", "report to union saying Come up quickly");

        assertThat(column(view("union"), "in-tray", "Text")).isEmpty();
        assertThat(column(view("umpire"), "queue", "To")).contains("Union");
        play("umpire", "amend 1 original");
        IntStream.range(0, 4).forEach(period -> play("umpire", "period"));
        assertThat(column(view("union"), "in-tray", "Text")).containsExactly("Come up quickly");
        assertThat(column(view("union-hq"), "in-tray", "Text")).isEmpty();
        assertThat(terminal.error(2, "do", game, "--seat", "cavalry", "report to confederate saying Hello"))
                .contains("one of union-hq, union");
    }

    @Test
    void aCorpsWithNoTroopsInTheBattleGetsNoSeat() {
        assertThat(terminal.error(
                        2,
                        "new",
                        "gettysburg-mcpherson",
                        terminal.file("empty.vedette"),
                        "--with",
                        "off-map-command",
                        "--set",
                        "off-map-command.corps=Ewell"))
                .contains("has no troops in this battle");
    }

    @Test
    void aClosedMessageIsInNoStepOfTheReplayUntilTheGameIsOver() {
        play("union", REPORT);
        play("union-hq", "close 1");
        terminal.error(1, "do", game, "--seat", "union-hq", "undo");

        assertThat(wholeReplay())
                .contains("Message no. 1 has come in")
                .doesNotContain("orchard")
                .doesNotContainPattern("\\b0304\\b");
        terminal.json("auto", game);
        assertThat(wholeReplay()).contains("orchard");
    }

    @Test
    void theDebriefHasEachTurnsMapsAndKeepsTextAsText() throws IOException {
        String out = terminal.file("debrief.html");
        play("union", "report at 0304 saying <script>alert(1)</script>");
        play("union-hq", "draw cavalry 0202 enemy saying \"</svg><img src=x>\"", "journal Fish & <b>chips");
        assertThat(terminal.error(1, "debrief", game, "--out", out)).contains("until the game is over");
        terminal.json("auto", game, "--turns", "1");
        play("union-hq", "draw note 0606 saying Afterthought");
        terminal.json("auto", game);

        terminal.json("debrief", game, "--out", out);
        String page = Files.readString(Path.of(out));
        assertThat(page)
                .contains(
                        "&lt;script&gt;alert(1)",
                        "&lt;/svg&gt;&lt;img src=x&gt;",
                        "Fish &amp; &lt;b&gt;chips",
                        "Gamble")
                .doesNotContain("<script", "<img", "http:", "https:")
                .containsOnlyOnce("data:image/jpeg");
        assertThat(Pattern.compile("<figure>").matcher(page).results())
                .as("two staffs, three turns, two maps")
                .hasSize(12);
        assertThat(page.indexOf("Afterthought"))
                .isBetween(page.indexOf("id=\"turn-0-1\""), page.indexOf("id=\"turn-0-2\""));
        assertThat(terminal.error(2, "debrief", game, "--out", game)).contains("will not be overwritten");
        assertThat(column(view("umpire"), "journal", "Entry")).contains("Fish & <b>chips");
    }

    @Test
    void everyRollOfTheMessageTableIsFound() {
        Map<String, Long> fates = IntStream.range(0, 36)
                .mapToObj(cell -> terminal.text("table", "messages", "roll=" + (cell / 6 + 1) + (cell % 6 + 1))
                        .strip())
                .collect(Collectors.groupingBy(fate -> fate, Collectors.counting()));

        assertThat(fates)
                .isEqualTo(Map.of(
                        "as sent",
                        10L,
                        "mildly wrong",
                        2L,
                        "exaggerated",
                        4L,
                        "understated",
                        2L,
                        "vague",
                        4L,
                        "badly wrong",
                        9L,
                        "lost",
                        5L));
    }

    private String wholeReplay() {
        return IntStream.rangeClosed(
                        0, terminal.json("replay", game, "--seat", "union-hq").size())
                .mapToObj(step -> terminal.text("view", game, "--seat", "union-hq", "--at", "" + step, "--json"))
                .collect(Collectors.joining());
    }

    private JsonNode view(String seat) {
        return terminal.json("view", game, "--seat", seat);
    }

    private JsonNode play(String seat, String... commands) {
        return terminal.json(Stream.concat(Stream.of("do", game, "--seat", seat), Stream.of(commands))
                .toArray(String[]::new));
    }
}
