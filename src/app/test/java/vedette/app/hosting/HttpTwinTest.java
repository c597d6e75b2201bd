package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.listen;
import static vedette.app.hosting.TestHost.newGame;
import static vedette.app.hosting.TestHost.play;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.scenario.Seat;

/** In each twin one seat does what nobody else can see. All that the others and the projector receive must be the same. */
@Timeout(900)
class HttpTwinTest {
    /** What a seat does unseen, given its view, before each command of the game. */
    private interface Secrets {
        List<String> of(JsonNode view);
    }

    @TempDir
    Path home;

    @Test
    void anEnemysStandingOrdersShowNowhere() throws Exception {
        Secrets standing =
                view -> view.get("prompt").isNull() ? List.of() : List.of("standing all range 2", "standing all will");
        compare("first-battle", List.of("confederate"), standing, 5);
    }

    @Test
    @Tag("soak")
    void noCommandersPlansOrGuessesShowInBlindValley() throws Exception {
        Secrets planning = view -> {
            String guess = "guess " + (view.get("seat").asText().equals("a") ? "b" : "a");
            return view.get("prompt").isNull()
                    ? List.of("plan", "done", "undo", "undo")
                    : List.of(guess + " foe", guess + " none");
        };
        compare(
                "blind-valley",
                List.of("a", "b", "c", "d", "e", "f", "g", "h"),
                planning,
                16,
                "--set",
                "blind-commands.players=8");
    }

    @Test
    @Tag("soak")
    void nobodysJournalOrDrawingShowsInAStaffGame() throws Exception {
        Secrets writing = view -> view.get("seat").asText().endsWith("-hq")
                ? List.of("draw infantry 3041 enemy", "journal They are coming")
                : List.of("journal They are coming");
        compare(
                "gettysburg-longstreet",
                List.of("union", "hood", "union-hq", "confederate-hq"),
                writing,
                12,
                "--set",
                "off-map-command.live=yes");
    }

    private void compare(String scenario, List<String> keepers, Secrets secrets, int steps, String... options)
            throws Exception {
        Map<String, List<String>> plain = received(newGame(home, "plain", scenario, options), "", secrets, steps);
        assertThat(plain.values()).anyMatch(lines -> lines.contains("event: change"));
        for (String keeper : keepers) {
            Map<String, List<String>> twin = received(newGame(home, keeper, scenario, options), keeper, secrets, steps);
            assertThat(twin.get(keeper)).isNotEqualTo(plain.get(keeper));
            plain.forEach((viewer, lines) -> {
                if (!viewer.equals(keeper)) {
                    assertThat(twin.get(viewer))
                            .as("what %s receives in the twin of %s", viewer, keeper)
                            .isEqualTo(lines);
                }
            });
        }
    }

    private Map<String, List<String>> received(Path game, String keeper, Secrets secrets, int steps) throws Exception {
        Map<String, List<String>> received = new TreeMap<>();
        Map<String, Iterator<String>> streams = new TreeMap<>();
        try (TestHost host = new TestHost(home, 0, game)) {
            List<String> seats = new ArrayList<>();
            host.links.at("/games/0/seats").fieldNames().forEachRemaining(seats::add);
            seats.remove(Seat.UMPIRE);
            Stream.concat(seats.stream(), Stream.of("projector")).forEach(viewer -> {
                streams.put(viewer, listen(host.link(0, viewer)));
                received.put(viewer, new ArrayList<>());
            });
            for (int step = 0; step < steps; step++) {
                String asked = get(host.link(0, Seat.UMPIRE), "view")
                        .json()
                        .at("/waitingFor/0")
                        .asText();
                URI mover = host.link(0, asked);
                // It can be undone, unless somebody's secret has got in the way.
                play(mover, step % 2 == 0 ? "standing all hold" : "standing all will");
                if (!keeper.isEmpty()) {
                    URI own = host.link(0, keeper);
                    secrets.of(get(own, "view").json())
                            .forEach(command -> assertThat(play(own, command).status())
                                    .as(command)
                                    .isEqualTo(200));
                }
                for (String seat : seats) {
                    Stream.of("view", "orders", "news?since=")
                            .forEach(path -> received.get(seat)
                                    .add(get(host.link(0, seat), path).toString()));
                }
                assertThat(play(
                                        mover,
                                        get(mover, "view")
                                                .json()
                                                .at("/actions/0")
                                                .asText())
                                .status())
                        .isEqualTo(200);
            }
        }
        streams.forEach((viewer, lines) ->
                lines.forEachRemaining(line -> received.get(viewer).add(line.replaceAll("http:[^\"]*", "LINK"))));
        return received;
    }
}
