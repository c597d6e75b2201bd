package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.play.Game;
import vedette.app.fuzz.Fuzz;
import vedette.app.fuzz.Mutator;
import vedette.bot.RandomPlayer;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** A host on loopback answers a damaged request, or refuses it with a 4xx and leaves the save alone. */
@Tag("soak")
class HttpFuzzTest {
    /** What cannot stand in a URI. */
    private static final Pattern UNFIT = Pattern.compile("%(?!\\p{XDigit}{2})|[^\\w/?=&.%-]");

    /** Whose link it takes, a path, and the body of a POST. */
    private static final List<String> REQUESTS = """
            union view
            union battle
            union orders
            union unit?id=Gamble
            union tap?x=2000&y=1500&unit=Gamble
            union card?id=1
            union tile?z=1&x=0&y=0
            union picture?name=marker
            union news?since=1
            union preview {"command":"move Gamble","hexes":["2718","2719"],"answers":[["facing","W"]]}
            union-hq gesture {"tool":"arrow","trail":[{"x":900,"y":900},{"x":1200,"y":1000}],"enemy":true,"text":"Hill"}
            union-hq gesture {"tool":"move","trail":[{"x":900,"y":900},{"x":950,"y":990}],"enemy":false,"text":""}
            union notices {"address":""}
            lobby requests {"ticket":"0123456789abcdef0123456789abcdef","name":"Ann","seat":"confederate-hq"}
            lobby qr
            host answers {"number":1,"admitted":false}
            host seats {"seat":"confederate-hq","computer":""}
            host timer {"seconds":0}
            """.lines().toList();

    @TempDir
    private Path folder;

    @Test
    void requests() throws IOException, InterruptedException {
        Fuzz fuzz = new Fuzz("requests", 5000);
        Mutator mutator = fuzz.mutator;
        Path save = TestHost.newGame(folder, "game", "gettysburg-staff");
        // Freeing a seat replaces its link, so that is tried on a game that is not being played.
        Path spare = TestHost.newGame(folder, "spare", "gettysburg-staff");
        RandomPlayer player = new RandomPlayer(Fuzz.SEED);
        try (TestHost host = new TestHost(folder, 0, save, spare)) {
            while (fuzz.wantsMore()) {
                Game seen = new Home(Registry.installed(), folder).read(save);
                String asked = seen.waitingFor().get(0);
                Command command = player.choose(seen.seat(asked));
                for (int slip = 0; slip < 100; slip++) {
                    String[] good = (slip % 10 > 0
                                    ? mutator.oneOf(REQUESTS)
                                    : asked + " commands "
                                            + Mutator.written(new TreeMap<>(Map.of(
                                                    "version",
                                                    TestHost.version(host.link(0, asked)),
                                                    "commands",
                                                    List.of(command.toString())))))
                            .split(" ", 3);
                    String path = good.length == 2 || mutator.below(20) == 0 ? mutator.text(good[1]) : good[1];
                    Optional<String> body =
                            good.length == 2 ? Optional.empty() : Optional.of(mutator.jsonOrText(good[2]));
                    boolean frees = good[1].equals("seats");
                    fuzz.attempt(
                            good[0] + " " + path + " " + body.orElse(""),
                            () -> answers(host.link(frees ? 1 : 0, good[0]), path, body, frees ? spare : save));
                    if (good[1].equals("timer")) {
                        // A step that ran out of time would change the save by itself.
                        TestHost.post(host.link(0, "host"), "timer", good[2]);
                    }
                }
                TestHost.play(host.link(0, asked), command.toString());
            }
        }
        fuzz.finish();
    }

    private static boolean answers(URI link, String path, Optional<String> body, Path save)
            throws IOException, InterruptedException {
        // A host takes 100 requests a second from a link, and would refuse more without reading them.
        Thread.sleep(10);
        long saved = Files.size(save);
        HttpRequest.Builder request = TestHost.request(
                link, UNFIT.matcher(path).replaceAll(sign -> URLEncoder.encode(sign.group(), StandardCharsets.UTF_8)));
        body.ifPresent(text -> request.POST(HttpRequest.BodyPublishers.ofString(text)));
        HttpResponse<String> response = TestHost.HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() == 414) {
            // Jetty then hangs up without saying so. The client repeats a GET on a new connection, but no POST.
            TestHost.get(link, "battle");
        }
        if (response.statusCode() == 200) {
            return true;
        }
        assertThat(response.statusCode())
                .as(response.body())
                .isBetween(400, 499)
                .isNotEqualTo(429);
        assertThat(response.body()).isNotBlank();
        assertThat(save).hasSize(saved);
        return false;
    }
}
