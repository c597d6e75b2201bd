package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static vedette.app.hosting.TestHost.get;
import static vedette.app.hosting.TestHost.newGame;
import static vedette.app.hosting.TestHost.post;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.app.Main;

/** The host is a process of its own, and is killed while three seats give commands as fast as it answers. */
@Tag("soak")
@Timeout(3600)
class KilledHostTest {
    private static final int KILLS = Integer.getInteger("kills", 100);
    private static final List<String> SEATS = List.of("union", "confederate", "union-hq");

    @TempDir
    Path home;

    private final Set<String> answered = ConcurrentHashMap.newKeySet();
    private final Set<String> repeated = ConcurrentHashMap.newKeySet();
    private volatile boolean playing = true;

    @Test
    void noAnsweredCommandIsLostOrPlayedTwiceAndEveryPageComesBack() throws Exception {
        Path game = newGame(home, "game", "gettysburg-staff", "--set", "off-map-command.live=yes");
        int port = TestHost.freePort();
        Process host = start(game, port);
        JsonNode links = links(host);
        Function<String, URI> link =
                seat -> URI.create(links.at("/games/0/seats/" + seat).asText());
        ExecutorService players = Executors.newCachedThreadPool();
        Random random = new Random(1);
        try (Phone phone = new Phone()) {
            List<String> pages = List.of(
                    phone.open(link.apply("confederate-hq")),
                    phone.open(URI.create(links.at("/games/0/projector").asText())));
            List<Future<?>> writing = SEATS.stream()
                    .<Future<?>>map(seat -> players.submit(() -> write(seat, link.apply(seat))))
                    .toList();
            for (int kill = 0; kill < KILLS; kill++) {
                for (int goal = answered.size() + 1 + random.nextInt(6);
                        answered.size() < goal && writing.stream().noneMatch(Future::isDone); ) {
                    Thread.sleep(5);
                }
                for (String page : pages) {
                    phone.turnTo(page);
                    phone.see("body:has(#offline[hidden]) h1", "");
                }
                Thread.sleep(random.nextInt(100));
                host.destroyForcibly().waitFor();
                phone.see("#offline", "");
                host = start(game, port);
                assertThat(links(host)).isEqualTo(links);
            }
            playing = false;
            for (Future<?> seat : writing) {
                seat.get();
            }
            List<String> written = SEATS.stream()
                    .flatMap(seat -> Pattern.compile("Entry [a-z-]+ \\d+")
                            .matcher(journal(link.apply(seat)))
                            .results()
                            .map(MatchResult::group))
                    .toList();
            System.out.println(
                    answered.size() + " answered, " + repeated.size() + " sent again, " + written.size() + " played");
            assertThat(written).doesNotHaveDuplicates().containsAll(answered);
            assertThat(written).as("played, though its answer was lost").anyMatch(entry -> !answered.contains(entry));
        } finally {
            playing = false;
            players.shutdownNow();
            host.destroyForcibly().waitFor();
        }
        TestHost.run(home, "verify", game.toString());
    }

    /** A request that gets no answer is sent again as it was, as the page does. Now and then the battle moves on too. */
    private void write(String seat, URI link) {
        for (int number = 0; playing; number++) {
            String entry = "Entry " + seat + " " + number;
            JsonNode view = untilAnswered(() -> get(link, "view"), () -> {}).json();
            List<String> commands = number % 10 == 0 && !view.get("prompt").isNull()
                    ? List.of("journal " + entry, view.at("/actions/0").asText())
                    : List.of("journal " + entry);
            int status = untilAnswered(
                            () -> post(link, "commands", Map.of("version", view.get("version"), "commands", commands)),
                            () -> repeated.add(entry))
                    .status();
            assertThat(status).isIn(200, 409);
            if (status == 200) {
                answered.add(entry);
            }
        }
    }

    private static String journal(URI link) {
        return get(link, "view").json().get("sheets").toString().replaceAll("\"record\":\\{[^}]*}", "");
    }

    private static TestHost.Answer untilAnswered(Supplier<TestHost.Answer> request, Runnable lost) {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                return request.get();
            } catch (CompletionException killed) {
                lost.run();
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            }
        }
        throw new IllegalStateException("The test is over");
    }

    private Process start(Path game, int port) throws IOException {
        ProcessBuilder host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "host",
                        game.toString(),
                        "--json",
                        "--port",
                        "" + port)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        host.environment().put("VEDETTE_HOME", home.toString());
        return host.start();
    }

    private static JsonNode links(Process host) throws IOException {
        return TestHost.JSON.readTree(host.inputReader(StandardCharsets.UTF_8).readLine());
    }
}
