package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.listen;
import static vedette.app.hosting.TestHost.newGame;
import static vedette.app.hosting.TestHost.play;
import static vedette.app.hosting.TestHost.post;
import static vedette.app.hosting.TestHost.request;
import static vedette.app.hosting.TestHost.run;
import static vedette.app.hosting.TestHost.send;
import static vedette.app.hosting.TestHost.version;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class HostingTest {
    private static final String TICKET = "a".repeat(22);

    @TempDir
    Path home;

    @Test
    void aSeatHasTheCommandLinesKeysAndARepeatedRequestPlaysNothingEvenAfterARestart() throws Exception {
        Path game = newGame(home, "game", "first-battle");
        URI seat;
        Map<String, Object> done;
        try (TestHost host = new TestHost(home, 0, game)) {
            seat = host.link(0, "union");
            ObjectNode view = (ObjectNode) get(seat, "view").json();
            ObjectNode printed = (ObjectNode)
                    TestHost.JSON.readTree(run(home, "view", game.toString(), "--seat", "union", "--json"));
            done = Map.of("version", view.remove("version"), "commands", List.of("done"));
            assertThat(view.remove("seatsHeld")).map(JsonNode::asText).containsExactly("union");
            assertThat((Object) view).isEqualTo(printed.without("seatsHeld"));
            assertThat(post(seat, "commands", done).json().get("played").asBoolean())
                    .isTrue();
            assertThat(post(seat, "commands", done).status()).isEqualTo(409);
        }
        byte[] saved = Files.readAllBytes(game);
        try (TestHost host = new TestHost(home, 0, game)) {
            assertThat(host.link(0, "union").getFragment())
                    .isEqualTo(seat.getFragment())
                    .hasSize(24);
            assertThat(post(host.link(0, "union"), "commands", done).status()).isEqualTo(409);
        }
        assertThat(game).hasBinaryContent(saved).content().doesNotContain(seat.getFragment());
    }

    @Test
    void badRequestsHaveTheirStatusAndChangeNothing() throws Exception {
        Path game = newGame(home, "game", "first-battle");
        try (TestHost host = new TestHost(home, 0, game)) {
            URI seat = host.link(0, "union");
            long version = version(seat);
            byte[] saved = Files.readAllBytes(game);
            assertThat(get(seat.resolve("/#wrong"), "view").status()).isEqualTo(401);
            assertThat(send(HttpRequest.newBuilder(seat.resolve("/api/view"))).status())
                    .isEqualTo(401);
            for (String other : List.of("host", "lobby", "projector")) {
                assertThat(get(host.link(0, other), "view").status()).isEqualTo(403);
            }
            assertThat(post(seat, "seats", Map.of("seat", "union", "computer", ""))
                            .status())
                    .isEqualTo(403);
            assertThat(send(request(seat, "view").header("Origin", "http://elsewhere.example"))
                            .status())
                    .isEqualTo(403);
            assertThat(answers(seat, "GET / HTTP/1.0\r\nHost: elsewhere.example\r\n\r\n"))
                    .contains("421");
            assertThat(play(seat, "move Stone 0101").status()).isEqualTo(422);
            assertThat(play(seat, "dance").status()).isEqualTo(400);
            for (String body : List.of(
                    "",
                    "null",
                    "{",
                    "[]",
                    "{\"version\": 1}",
                    "{\"version\": 1, \"commands\": [null]}",
                    "{\"version\": 1, \"commands\": []}")) {
                assertThat(post(seat, "commands", body).status()).as(body).isEqualTo(400);
            }
            assertThat(post(seat, "commands", " ".repeat(70_000)).status()).isEqualTo(413);
            assertThat(get(seat, "commands").status()).isEqualTo(405);
            assertThat(get(seat, "tile?z=30&x=0&y=0").status()).isEqualTo(404);
            assertThat(get(seat, "unit?id=Archer").json())
                    .hasToString(get(seat, "unit?id=Nobody").json().toString().replace("Nobody", "Archer"));
            assertThat(answers(
                            seat,
                            "GET /none HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(1500)
                                    + "GET /none HTTP/1.0\r\n\r\n"))
                    .contains("HTTP/1.1 429");
            assertThat(version(seat)).isEqualTo(version);
            assertThat(game).hasBinaryContent(saved);
        }
    }

    @Test
    void theHostAdmitsAPlayerAndAFreedSeatsLinkIsVoidForGood() throws Exception {
        Path game = newGame(home, "game", "first-battle");
        Map<String, String> asking = Map.of("ticket", TICKET, "name", "", "seat", "");
        String token;
        try (TestHost host = new TestHost(home, 0, game)) {
            URI lobby = host.link(0, "lobby");
            Map<String, Object> admit = Map.of("number", 1, "admitted", true);
            assertThat(post(lobby, "requests", Map.of("ticket", TICKET, "name", "First", "seat", "union"))
                            .json()
                            .get("token")
                            .asText())
                    .isEmpty();
            assertThat(post(lobby, "answers", admit).status()).isEqualTo(403);
            post(host.link(0, "host"), "answers", admit);
            token = post(lobby, "requests", asking).json().get("token").asText();
            assertThat(get(lobby.resolve("/#" + token), "view")
                            .json()
                            .get("seat")
                            .asText())
                    .isEqualTo("union");
            assertThat(post(lobby, "requests", Map.of("ticket", TICKET + "b", "name", "Second", "seat", "union"))
                            .status())
                    .isEqualTo(409);

            post(host.link(0, "umpire"), "seats", Map.of("seat", "union", "computer", ""));
            assertThat(get(lobby.resolve("/#" + token), "view").status()).isEqualTo(401);
            assertThat(post(lobby, "requests", asking).json().get("token").asText())
                    .isEmpty();
        }
        try (TestHost host = new TestHost(home, 0, game)) {
            assertThat(get(host.link(0, "host").resolve("/#" + token), "view").status())
                    .isEqualTo(401);
        }
    }

    @Test
    void aBrowserThatComesBackIsSentOnlyWhatItLacks() throws Exception {
        try (TestHost host = new TestHost(home, 0, newGame(home, "game", "first-battle"))) {
            URI seat = host.link(0, "union");
            String first = "" + version(seat);
            Iterator<String> current = listen(request(seat, "events").header("Last-Event-ID", first));
            play(seat, "done");
            Iterator<String> behind = listen(request(seat, "events").header("Last-Event-ID", first));
            assertThat(List.of(current.next(), current.next()))
                    .containsExactly("id: " + version(seat), "event: change");
            assertThat(List.of(behind.next(), behind.next())).containsExactly("id: " + version(seat), "event: page");
        }
    }

    @Test
    void theTimerEndsAStepAndOnlyItsSeatIsToldOfIt() throws Exception {
        try (TestHost host = new TestHost(home, 0, newGame(home, "game", "first-battle"))) {
            URI union = host.link(0, "union");
            long enemys = version(host.link(0, "confederate"));
            assertThat(post(union, "timer", Map.of("seconds", 1)).status()).isEqualTo(403);
            assertThat(post(host.link(0, "host"), "timer", Map.of("seconds", -1))
                            .status())
                    .isEqualTo(400);
            post(host.link(0, "host"), "timer", Map.of("seconds", 600));
            assertThat(version(host.link(0, "confederate"))).isEqualTo(enemys);

            Iterator<String> events = listen(host.link(0, "projector"));
            post(host.link(0, "host"), "timer", Map.of("seconds", 1));
            while (!get(union, "view").json().get("waitingFor").toString().contains("confederate")) {
                events.next();
            }
            assertThat(version(host.link(0, "confederate"))).isGreaterThan(enemys);
        }
    }

    @Test
    void aPageThatNeverReadsHoldsNobodyUpAndMakesWayForNewerOnes() throws Exception {
        try (TestHost host = new TestHost(home, 0, newGame(home, "game", "first-battle"));
                Socket deaf = new Socket()) {
            URI seat = host.link(0, "union");
            deaf.setReceiveBufferSize(1);
            deaf.connect(new InetSocketAddress(seat.getHost(), seat.getPort()));
            deaf.getOutputStream()
                    .write(("GET /api/events HTTP/1.0\r\nAuthorization: Bearer " + seat.getFragment() + "\r\n\r\n")
                            .getBytes(StandardCharsets.US_ASCII));
            assertThat(deaf.getInputStream().read()).isPositive();

            for (int time = 0; time < 10; time++) {
                assertThat(play(seat, "standing all " + (time % 2 == 0 ? "hold" : "will"))
                                .status())
                        .isEqualTo(200);
            }
            IntStream.range(0, 4)
                    .forEach(page -> assertThat(listen(seat).next()).isEqualTo("id: " + version(seat)));

            // The host has hung up, or this would never end.
            assertThat(deaf.getInputStream().readAllBytes()).isNotEmpty();
        }
    }

    private static String answers(URI link, String request) throws IOException {
        try (Socket socket = new Socket(link.getHost(), link.getPort())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
