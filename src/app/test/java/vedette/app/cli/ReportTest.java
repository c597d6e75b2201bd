package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What wins a battle, and what is told of it afterwards. */
class ReportTest {
    @TempDir
    private Path folder;

    @Test
    void aViewHasTheLadderOfResultsAndTheTimeLeft() {
        Terminal terminal = new Terminal(folder);
        terminal.text("new", "gettysburg-barlow", terminal.file("game"), "--seed", "1");
        JsonNode victory =
                terminal.json("view", terminal.file("game"), "--seat", "union").get("victory");

        assertThat(victory.get("turnsLeft").asInt()).isEqualTo(7);
        assertThat(victory.get("ifEndedNow").asText()).isEqualTo("Decisive Union victory");
        assertThat(victory.get("levels").findValuesAsText("needs"))
                .containsExactly(
                        "Union leads by 20 or more",
                        "Union leads by 5, up to but not 20",
                        "Union leads by less than 5, or trails by up to 12",
                        "Confederate leads by more than 12, up to 34",
                        "Confederate leads by more than 34");
    }

    @Test
    void onlyAFinishedGameHasAReportWhoseLossesAreTheRostersAndWhoseTextStaysText() throws IOException {
        Terminal terminal = new Terminal(folder);
        String game = terminal.file("game");
        Path page = folder.resolve("report.html");
        String text =
                Files.readString(Path.of(System.getProperty("vedette.root"), "oob", "gettysburg-barlow.scenario.yaml"));
        Path battle = Files.writeString(
                folder.resolve("knoll.scenario.yaml"), text.replace("title: Barlow's Knoll", "title: <script>Knoll"));
        terminal.text("new", battle.toString(), game, "--seed", "1");
        assertThat(terminal.error(1, "report", game, "--out", page.toString())).contains("not over");
        assertThat(page).doesNotExist();

        terminal.text("auto", game, "--player", "history");
        terminal.text("report", game, "--out", page.toString());
        JsonNode end = terminal.json("view", game, "--seat", "confederate");
        int rodes = end.get("rosters").findParents("force").stream()
                .filter(section -> section.get("force").asText().equals("Rodes"))
                .flatMap(section -> section.findValues("casualties").stream())
                .mapToInt(JsonNode::asInt)
                .sum();

        assertThat(Files.readString(page))
                .contains(
                        "<h1>" + end.at("/result/title").asText() + "</h1>",
                        "data:image/jpeg;base64,/9j/",
                        "<polyline",
                        "&lt;script&gt;Knoll",
                        "<td>3,200</td>")
                .contains("<td>Rodes's Division</td>\n<td>" + rodes * 100 + "</td>")
                .doesNotContain("<script", "://");
        assertThat(end.at("/victory/turnsLeft").asInt()).isZero();
    }
}
