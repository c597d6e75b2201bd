package vedette.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.play.NewGame;
import vedette.api.scenario.Seat;

/**
 * Hosts 100 games of four seats in a 1 GB heap. Every seat listens for events, looks at its view every ten seconds, and gives
 * a command if it may. The seats run on the same machine as the host.
 */
final class HostBench {
    private static final int GAMES = 100;
    private static final Duration PACE = Duration.ofSeconds(10);
    private static final Duration WARMING = Duration.ofMinutes(1);
    private static final Duration MEASURING = Duration.ofMinutes(2);
    private static final int OK = 200;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Queue<Double> commands = new ConcurrentLinkedQueue<>();
    private final Queue<Integer> unplayed = new ConcurrentLinkedQueue<>();
    private final Queue<Throwable> failures = new ConcurrentLinkedQueue<>();

    private HostBench() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        new HostBench().load();
        tellSizeOfAMove();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // They run until they are shut down.
    private void load() throws IOException, InterruptedException {
        List<Path> games = new ArrayList<>();
        for (long seed = 0; seed < GAMES; seed++) {
            Path file = Saves.folder().resolve("hosted-" + seed + ".vedette");
            Files.deleteIfExists(file);
            Saves.home().start(fourSeats(seed), file).close();
            games.add(file);
        }
        Process host = host(games);
        ScheduledExecutorService pace = Executors.newScheduledThreadPool(64);
        try {
            Random random = new Random(1);
            for (URI seat :
                    seats(host).stream().flatMap(game -> game.values().stream()).toList()) {
                listen(seat, line -> {});
                Random own = new Random(random.nextLong());
                pace.scheduleAtFixedRate(
                        () -> act(seat, own), random.nextLong(PACE.toMillis()), PACE.toMillis(), TimeUnit.MILLISECONDS);
            }
            Thread.sleep(WARMING.toMillis());
            Figures.tell("hostColdCommand95Ms", Figures.quantile(List.copyOf(commands), 0.95));
            commands.clear();
            unplayed.clear();
            Thread.sleep(MEASURING.toMillis());
            List<Double> times = List.copyOf(commands);
            Figures.tell("hostCommands", times.size());
            Figures.tell("hostCommandsUnplayed", unplayed.size());
            Figures.tell("hostCommandMedianMs", Figures.quantile(times, 0.5));
            Figures.tell("hostCommand95Ms", Figures.quantile(times, 0.95));
            if (!failures.isEmpty() || !host.isAlive()) {
                throw new IllegalStateException("The host failed", failures.peek());
            }
        } finally {
            pace.shutdownNow();
            host.destroyForcibly().waitFor();
        }
    }

    /** Half are blind games, and half staff games, whose headquarters can always write. */
    private static NewGame fourSeats(long seed) {
        return seed % 2 == 0
                ? new NewGame(
                        "blind-valley", List.of(), List.of(), Map.of("blind-commands.players", "4"), Optional.of(seed))
                : new NewGame(
                        "gettysburg-mcpherson",
                        List.of("alternating-turns", "off-map-command"),
                        List.of(),
                        Map.of("off-map-command.live", "yes"),
                        Optional.of(seed));
    }

    /** One command in four ends the move. */
    private void act(URI seat, Random random) {
        try {
            JsonNode view = view(seat);
            JsonNode actions = view.path("actions");
            boolean headquarters = view.path("seat").asText().endsWith("-hq");
            if (!view.path("over").asBoolean()
                    && (headquarters || !view.path("prompt").isNull())) {
                String command = headquarters
                        ? "draw infantry 2" + (4 + random.nextInt(5)) + (10 + random.nextInt(10)) + " enemy"
                        : actions.path(random.nextInt(4) == 0 ? 0 : random.nextInt(actions.size()))
                                .asText();
                long start = System.nanoTime();
                int status = give(seat, view, command).statusCode();
                commands.add(Figures.millisSince(start));
                if (status != OK) {
                    unplayed.add(status);
                }
            }
        } catch (IOException | RuntimeException failure) {
            failures.add(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** The answer and the event that each of ten random moves brings its seat, late in the three days. */
    private static void tellSizeOfAMove() throws IOException, InterruptedException {
        Path game = Files.copy(
                Saves.LATE.file(), Saves.folder().resolve("hosted-late.vedette"), StandardCopyOption.REPLACE_EXISTING);
        Process host = host(List.of(game));
        try {
            Map<String, URI> seats = seats(host).get(0);
            URI mover = Objects.requireNonNull(seats.get(
                    view(seats.values().iterator().next()).at("/waitingFor/0").asText()));
            BlockingQueue<Integer> events = new LinkedBlockingQueue<>();
            listen(
                    mover,
                    line -> Optional.of(line)
                            .filter(data -> data.startsWith("data:"))
                            .map(String::length)
                            .ifPresent(events::add));
            Figures.tell("hostPageBytes", events.take());
            List<Double> sizes = new ArrayList<>();
            Random random = new Random(1);
            for (int given = 0; given < 10; given++) {
                JsonNode view = view(mover);
                List<String> moves = view.path("actions")
                        .valueStream()
                        .map(JsonNode::asText)
                        .filter(command -> command.startsWith("move "))
                        .toList();
                if (!moves.isEmpty()) {
                    sizes.add((double) give(mover, view, moves.get(random.nextInt(moves.size())))
                                    .body()
                                    .length
                            + events.take());
                }
            }
            Figures.tell("hostMoveMedianBytes", Figures.quantile(sizes, 0.5));
            Figures.tell("hostMoveMostBytes", Figures.quantile(sizes, 1));
        } finally {
            host.destroyForcibly().waitFor();
        }
    }

    private static Process host(List<Path> games) throws IOException {
        String[] arguments = Stream.concat(
                        Stream.of("host", "--json", "--port", "0"),
                        games.stream().map(Path::toString))
                .toArray(String[]::new);
        ProcessBuilder host = new ProcessBuilder(Bench.java(List.of("-Xmx1g"), vedette.app.Main.class, arguments))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        host.environment().put("VEDETTE_HOME", Saves.home().home().toString());
        return host.start();
    }

    /** For each game, the players' links. */
    private static List<Map<String, URI>> seats(Process host) throws IOException {
        return JSON.readTree(host.inputReader(StandardCharsets.UTF_8).readLine())
                .path("games")
                .valueStream()
                .map(game -> game.path("seats")
                        .propertyStream()
                        .filter(seat -> !seat.getKey().equals(Seat.UMPIRE))
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                seat -> URI.create(seat.getValue().asText()))))
                .toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the host.
    private static void listen(URI seat, Consumer<String> line) {
        HTTP.sendAsync(request(seat, "events").build(), HttpResponse.BodyHandlers.ofLines())
                .thenAcceptAsync(response -> response.body().forEach(line), reading -> new Thread(reading).start());
    }

    private static JsonNode view(URI seat) throws IOException, InterruptedException {
        return JSON.readTree(HTTP.send(request(seat, "view").build(), HttpResponse.BodyHandlers.ofByteArray())
                .body());
    }

    private static HttpResponse<byte[]> give(URI seat, JsonNode view, String command)
            throws IOException, InterruptedException {
        byte[] body = JSON.writeValueAsBytes(Map.of("version", view.path("version"), "commands", List.of(command)));
        return HTTP.send(
                request(seat, "commands")
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    private static HttpRequest.Builder request(URI link, String path) {
        return HttpRequest.newBuilder(link.resolve("/api/" + path))
                .header("Authorization", "Bearer " + link.getFragment());
    }
}
