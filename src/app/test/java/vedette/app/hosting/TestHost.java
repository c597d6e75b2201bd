package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import vedette.app.cli.Cli;
import vedette.app.cli.Console;
import vedette.app.cli.Installation;
import vedette.engine.referee.Registry;

/** {@code vedette host} on loopback, in a thread of this process. */
final class TestHost implements AutoCloseable {
    static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, JsonNode json) {}

    final JsonNode links;
    private final Thread thread;

    TestHost(Path home, int port, Path... games) throws IOException {
        this(home, List.of("--port", "" + port), games);
    }

    TestHost(Path home, List<String> options, Path... games) throws IOException {
        PipedOutputStream out = new PipedOutputStream();
        BufferedReader printed =
                new BufferedReader(new InputStreamReader(new PipedInputStream(out), StandardCharsets.UTF_8));
        String[] arguments = Stream.of(
                        Stream.of("host", "--json"),
                        options.stream(),
                        Stream.of(games).map(Path::toString))
                .flatMap(words -> words)
                .toArray(String[]::new);
        thread = new Thread(() -> {
            Console console = new Console(out, System.err, StandardCharsets.UTF_8);
            Cli.run(installation(home), console, arguments);
            console.out().close();
        });
        thread.start();
        links = JSON.readTree(printed.readLine());
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Runs another command, which must succeed, and gives what it printed. */
    static String run(Path home, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Cli.run(installation(home), new Console(out, System.err, StandardCharsets.UTF_8), arguments))
                .isZero();
        return out.toString(StandardCharsets.UTF_8);
    }

    static Path newGame(Path home, String name, String scenario, String... options) {
        Path file = home.resolve(name + ".vedette");
        run(
                home,
                Stream.concat(Stream.of("new", scenario, file.toString(), "--seed", "7"), Stream.of(options))
                        .toArray(String[]::new));
        return file;
    }

    /** A seat's link, or that of the host, the lobby or the projector. */
    URI link(int game, String whose) {
        JsonNode all = links.get("games").get(game);
        return URI.create((all.has(whose) ? all : all.get("seats")).get(whose).asText());
    }

    static HttpRequest.Builder request(URI link, String path) {
        return HttpRequest.newBuilder(link.resolve("/api/" + path))
                .header("Authorization", "Bearer " + link.getFragment());
    }

    static Answer get(URI link, String path) {
        return send(request(link, path));
    }

    static Answer post(URI link, String path, Object body) {
        return send(request(link, path)
                .POST(HttpRequest.BodyPublishers.ofString(
                        body instanceof String text
                                ? text
                                : JSON.valueToTree(body).toString())));
    }

    static long version(URI link) {
        Answer view = get(link, "view");
        assertThat(view.status()).as(view.json().toString()).isEqualTo(200);
        return view.json().get("version").asLong();
    }

    static Answer play(URI link, String... commands) {
        return post(link, "commands", Map.of("version", version(link), "commands", commands));
    }

    static Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        try {
            return new Answer(response.statusCode(), JSON.readTree(response.body()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines of a stream of events, less its pings, once the host has taken the listener in. */
    static Iterator<String> listen(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()
                .filter(line -> !line.isEmpty() && !line.equals(":"))
                .iterator();
    }

    static Iterator<String> listen(URI link) {
        return listen(request(link, "events"));
    }

    @Override
    public void close() throws InterruptedException {
        thread.interrupt();
        thread.join();
    }

    private static Installation installation(Path home) {
        return new Installation(Registry::installed, Map.of("VEDETTE_HOME", home.toString()));
    }
}
