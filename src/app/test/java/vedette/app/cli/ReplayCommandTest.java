package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @Test
    void showsAnyStepOrTurnOfTheSeatsLog(@TempDir Path folder) {
        Terminal terminal = new Terminal(folder);
        String game = terminal.file("game.vedette");
        terminal.json("new", "gettysburg-mcpherson", game, "--seed", "1");
        JsonNode setUp = terminal.json("view", game, "--seat", "union");
        JsonNode now = terminal.json("auto", game, "--turns", "1");

        JsonNode steps = terminal.json("replay", game, "--seat", "union");
        assertThat(steps)
                .hasSameSizeAs(terminal.json("view", game, "--seat", "union").path("dispatches"));
        JsonNode first = terminal.json("view", game, "--seat", "union", "--at", "0");
        assertThat(first.path("counters").findValuesAsText("hex"))
                .isEqualTo(setUp.path("counters").findValuesAsText("hex"));
        assertThat(first.path("actions")).isEmpty();
        assertThat(terminal.json(
                                "view",
                                game,
                                "--seat",
                                "union",
                                "--at",
                                now.path("clock").asText())
                        .path("clock"))
                .isEqualTo(now.path("clock"));
        assertThat(terminal.error(2, "view", game, "--seat", "union", "--at", "9999"))
                .contains("run from 0 to " + steps.size());
        assertThat(terminal.error(2, "view", game, "--seat", "union", "--at", "23:00"))
                .contains("no turn so far");
        assertThat(terminal.error(2, "view", game, "--seat", "union", "--at", "25:00"))
                .contains("such as 10:30");
    }
}
