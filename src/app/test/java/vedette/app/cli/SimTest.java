package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code sim}, and through it the bot's strength. The figures in the manual come from far more games. */
class SimTest {
    private static final String SMALL = "gettysburg-mcpherson";

    @TempDir
    Path folder;

    @Test
    @Tag("soak")
    void theColonelBeatsTheYardsticksAsTheAttacker() {
        for (String opponent : List.of("random", "stand", "idle")) {
            JsonNode report = sim(SMALL, "--games", "2", "--players", opponent + ",easy");

            assertThat(report.at("/wins/confederate").asInt()).as(opponent).isEqualTo(2);
        }
    }

    @Test
    void lossesAreToldByForceAndHistoryPressesItsAttackHome() {
        JsonNode report = sim("gettysburg-round-top", "--games", "2", "--players", "history");

        assertThat(report.at("/casualtiesByForce/Hood").asDouble())
                .isPositive()
                .isEqualTo(report.at("/casualtiesByForce/Longstreet").asDouble())
                .isEqualTo(report.at("/casualties/confederate").asDouble());
        assertThat(report.at("/casualtiesByForce/IIICorps").asDouble()
                        + report.at("/casualtiesByForce/VCorps").asDouble())
                .isEqualTo(report.at("/casualties/union").asDouble());
        assertThat(report.get("closeCombats").asDouble()).isGreaterThanOrEqualTo(1);
    }

    @Test
    void theResultsAreTheSameOnAnyNumberOfThreads() {
        JsonNode alone = onThreads("1");

        assertThat(alone.get("games").asInt()).isEqualTo(2);
        assertThat(alone.get("outcomes").findValuesAsText("seed")).containsExactly("7", "8");
        assertThat(onThreads("2")).isEqualTo(alone);
    }

    @Test
    void theBotCarriesOutSecretOrdersAndTheFightingIsPainted() throws IOException {
        Path picture = folder.resolve("fire.png");
        JsonNode report = sim(
                "blind-valley",
                "--players",
                "easy",
                "--games",
                "1",
                "--set",
                "blind-commands.players=6",
                "--map",
                picture.toString());

        assertThat(report.get("vp")).hasSize(6).anyMatch(points -> points.asDouble() >= 3);
        assertThat(report.get("shots")).isNotEmpty();
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(1000);
    }

    @Test
    void badOptionsAreExplained() {
        Terminal terminal = new Terminal(folder);

        assertThat(terminal.error(2, "sim", SMALL, "--games", "0")).contains("--games cannot be 0");
        assertThat(terminal.error(2, "sim", SMALL, "--games", "1", "--players", "bot,bot,bot"))
                .contains("3 players, for the 2 seats union and confederate");
        assertThat(terminal.error(2, "sim", SMALL, "--games", "1", "--players", "lee"))
                .contains("bot, easy, history, idle, random and stand");
    }

    private JsonNode onThreads(String threads) {
        return sim(
                SMALL,
                "--games",
                "2",
                "--seed",
                "7",
                "--players",
                "easy,stand",
                "--with",
                "alternating-turns,orders",
                "--threads",
                threads);
    }

    private JsonNode sim(String... arguments) {
        Terminal.Run run = new Terminal(folder)
                .run(Stream.concat(Stream.of("sim", "--json"), Stream.of(arguments))
                        .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return run.json();
    }
}
