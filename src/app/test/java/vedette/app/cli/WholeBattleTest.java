package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code auto} plays a battle to its end, the audit passes, and the rosters agree with the words of the log. */
class WholeBattleTest {
    private static final Pattern HIT = Pattern.compile(".* fires? on (.+): (\\d+) (?:loss|losses|gun points? lost)\\.");
    private static final Pattern PRISONERS = Pattern.compile("(.+) loses (\\d+) SP as prisoners\\.");
    private static final Pattern TAKEN = Pattern.compile("(.+) is (?:captured|destroyed)\\.");

    @TempDir
    Path folder;

    @Test
    @Tag("soak")
    void aMorningAtJaysMill() {
        play("chickamauga-jays-mill", "easy");
    }

    @Test
    @Tag("soak")
    void threeDaysAtGettysburg() {
        play("gettysburg", "random");
    }

    private void play(String scenario, String player) {
        Terminal terminal = new Terminal(folder);
        String game = terminal.file("game.vedette");
        terminal.text("new", scenario, game, "--seed", "1");
        JsonNode played = terminal.json("auto", game, "--player", player);
        terminal.text("verify", game);
        terminal.text("review", game);

        JsonNode end = terminal.json("view", game, "--seat", "umpire");
        Map<String, Integer> logged = new TreeMap<>();
        Set<String> takenWhole = new TreeSet<>();
        for (String line : end.get("dispatches").findValuesAsText("text")) {
            Stream.of(HIT, PRISONERS)
                    .flatMap(loss -> loss.matcher(line).results())
                    .forEach(hit -> logged.merge(hit.group(1), Integer.parseInt(hit.group(2)), Integer::sum));
            TAKEN.matcher(line).results().forEach(taken -> takenWhole.add(taken.group(1)));
        }
        Map<String, Integer> crossed = new TreeMap<>();
        end.get("rosters").findParents("boxes").stream()
                .filter(row -> row.get("casualties").asInt() > 0)
                .forEach(row -> crossed.merge(
                        row.get("name").asText(), row.get("casualties").asInt(), Integer::sum));
        System.out.println(scenario + ": " + played.get("commands") + " commands, "
                + crossed.values().stream().mapToInt(Integer::intValue).sum() + " boxes crossed, " + takenWhole.size()
                + " units taken whole");

        // A unit that is taken whole loses whatever it had left, and its last hit may be more than that.
        end.get("rosters").findParents("boxes").stream()
                .filter(row -> row.get("boxes").asInt() > 0
                        && row.get("status").asText().equals("lost"))
                .forEach(row -> assertThat(row.get("casualties").asInt()
                                + row.get("stragglers").asInt())
                        .as(row.toString())
                        .isEqualTo(row.get("boxes").asInt()));
        logged.keySet().removeAll(takenWhole);
        crossed.keySet().removeAll(takenWhole);
        assertThat(end.get("over").asBoolean()).isTrue();
        assertThat(crossed).isNotEmpty().isEqualTo(logged);
    }
}
