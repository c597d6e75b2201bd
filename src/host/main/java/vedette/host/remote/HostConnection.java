package vedette.host.remote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import vedette.api.BadInput;
import vedette.api.hosting.JoinedGame;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.content.json.JsonReader;
import vedette.content.json.JsonWriter;

/** The requests of one seat to its host. The token goes only in a header, and no redirect is followed. */
final class HostConnection implements AutoCloseable {
    record Objection(int status, JsonFields json) {}

    static final int OK = 200;
    static final int STALE = 409;
    static final int REFUSED = 422;

    private static final Set<Integer> DISMISSALS = Set.of(401, 403);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private final URI link;
    private volatile boolean closed;
    private volatile Runnable hangUp = () -> {};

    HostConnection(String typed) {
        String expected = "That is not a seat's link: expected one such as http://192.168.1.20:1863/#TOKEN.";
        try {
            link = new URI(typed.strip());
        } catch (URISyntaxException e) {
            throw new BadInput(expected, e);
        }
        if (!List.of("http", "https").contains(String.valueOf(link.getScheme()))
                || link.getHost() == null
                || !Objects.requireNonNullElse(link.getRawFragment(), "").matches("[\\w-]+")) {
            throw new BadInput(expected);
        }
    }

    /** The host's address, with no token. */
    String address() {
        return link.resolve("/").toString();
    }

    /** It throws {@link BadInput}, with the host's reason, unless the request is granted. */
    JsonFields get(String path) {
        return granted(send(request(path)));
    }

    /** Only the status is read of a request that is granted. */
    Optional<Objection> objectionTo(String path, JsonObject body) {
        HttpResponse<byte[]> response =
                send(request(path).POST(HttpRequest.BodyPublishers.ofByteArray(JsonWriter.compact(body))));
        return switch (response.statusCode()) {
            case OK -> Optional.empty();
            case STALE, REFUSED ->
                Optional.of(new Objection(response.statusCode(), JsonReader.object(response.body())));
            default -> throw denial(response);
        };
    }

    /** Signals each event, and connects again whenever the host has gone, until it is closed or the link is void. */
    void listen(Consumer<JoinedGame.Signal> heard) {
        while (!closed) {
            if (DISMISSALS.contains(listenOnce(heard))) {
                heard.accept(JoinedGame.Signal.DISMISSED);
                return;
            }
            if (!closed) {
                heard.accept(JoinedGame.Signal.SILENT);
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        hangUp.run();
    }

    /** Gives the status, or 0 if the connection failed. The host pings, so a silent connection is a dead one. */
    private int listenOnce(Consumer<JoinedGame.Signal> heard) {
        try {
            HttpResponse<Stream<String>> response =
                    http.send(request("events").build(), HttpResponse.BodyHandlers.ofLines());
            try (Stream<String> lines = response.body()) {
                hangUp = lines::close;
                AtomicReference<CompletableFuture<Void>> watch = new AtomicReference<>(whenSilent(lines::close));
                lines.takeWhile(line -> !closed).forEach(line -> {
                    watch.getAndSet(whenSilent(lines::close)).cancel(false);
                    if (line.startsWith("id:")) {
                        heard.accept(JoinedGame.Signal.NEWS);
                    }
                });
            }
            return response.statusCode();
        } catch (IOException | UncheckedIOException lost) {
            return 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            closed = true;
            return 0;
        }
    }

    private static CompletableFuture<Void> whenSilent(Runnable action) {
        return CompletableFuture.runAsync(
                action, CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(link.resolve("/api/" + path))
                .timeout(PATIENCE)
                .header("Authorization", "Bearer " + link.getRawFragment());
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request) {
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new BadInput(
                    address()
                            + (e instanceof SSLException
                                    ? " has no certificate that this computer trusts."
                                    : " does not answer."),
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput("The request to " + address() + " was given up.", e);
        }
    }

    private JsonFields granted(HttpResponse<byte[]> response) {
        if (response.statusCode() != OK || !isJson(response)) {
            throw denial(response);
        }
        return JsonReader.object(response.body());
    }

    private BadInput denial(HttpResponse<byte[]> response) {
        return new BadInput(
                isJson(response)
                        ? JsonReader.object(response.body()).textOrEmpty("error")
                        : address() + " answers with status " + response.statusCode()
                                + ", and not as a host of Vedette does.");
    }

    private static boolean isJson(HttpResponse<byte[]> response) {
        return response.headers().firstValue("Content-Type").orElse("").startsWith("application/json");
    }
}
