package vedette.server.room;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import vedette.api.library.Library;

/** The games that are hosted, and the tokens that lead to them. */
public final class Rooms implements AutoCloseable {
    /** What a token opens. */
    public record Grant(Room room, Access access) {}

    /** Well within the time after which a proxy, or our own server, drops a silent connection. */
    private static final int SECONDS_BETWEEN_PINGS = 10;

    private final Library library;
    private final URI address;
    private final List<Room> rooms = new CopyOnWriteArrayList<>();
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    // One core is left for answering the players.
    private final ExecutorService thinkers =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    /** Links begin with the {@code address}. A game that is {@code idle} so long is closed until it is wanted. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until it is shut down.
    public Rooms(Library library, URI address, Duration idle, Consumer<RuntimeException> faults) {
        this.library = library;
        this.address = address;
        long millis = Math.min(idle.toMillis(), TimeUnit.SECONDS.toMillis(SECONDS_BETWEEN_PINGS));
        timer.scheduleWithFixedDelay(
                () -> rooms.forEach(room -> {
                    try {
                        room.tend(Instant.now().minus(idle));
                    } catch (RuntimeException fault) {
                        faults.accept(fault);
                    }
                }),
                millis,
                millis,
                TimeUnit.MILLISECONDS);
    }

    public Room add(Save save) {
        Room room = new Room(save, this);
        rooms.add(room);
        room.wakeComputer();
        return room;
    }

    public Optional<Grant> find(String token) {
        return Optional.ofNullable(grants.get(token));
    }

    @Override
    public void close() {
        timer.shutdownNow();
        rooms.forEach(Room::stop);
        thinkers.shutdownNow();
    }

    Library library() {
        return library;
    }

    String link(String token) {
        return address + "#" + token;
    }

    void issue(String token, Room room, Access access) {
        grants.put(token, new Grant(room, access));
    }

    void revoke(String token) {
        grants.remove(token);
    }

    void think(Runnable thought) {
        thinkers.execute(thought);
    }
}
