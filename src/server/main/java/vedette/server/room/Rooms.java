package vedette.server.room;

import java.net.URI;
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

    private static final int MILLIS_BETWEEN_TICKS = 250;

    private final RoomServices services;
    private final URI address;
    private final List<Room> rooms = new CopyOnWriteArrayList<>();
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService mailing = Executors.newSingleThreadExecutor();

    // One core is left for answering the players.
    private final ExecutorService thinkers =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));

    /** Links begin with the {@code address}. */
    public Rooms(RoomServices services, URI address) {
        this.services = services;
        this.address = address;
        every(Math.min(services.idle().toMillis(), TimeUnit.SECONDS.toMillis(SECONDS_BETWEEN_PINGS)), room -> {
            room.tend(Instant.now().minus(services.idle()));
            room.sendNotices(services.longSilence());
        });
        every(MILLIS_BETWEEN_TICKS, Room::keepTime);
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
        mailing.shutdown();
        try {
            // A notice that has gone must be noted, or it would go again.
            mailing.awaitTermination(SECONDS_BETWEEN_PINGS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    Library library() {
        return services.library();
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

    URI address() {
        return address;
    }

    Optional<Mailer> mailer() {
        return services.mailer();
    }

    void mail(String to, NoticeText notice, Runnable sent) {
        mailer().ifPresent(mailer -> mailing.execute(() -> reporting(() -> {
            mailer.send(to, notice.subject(), notice.text());
            sent.run();
        })));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until it is shut down.
    private void every(long millis, Consumer<Room> chore) {
        timer.scheduleWithFixedDelay(
                () -> rooms.forEach(room -> reporting(() -> chore.accept(room))),
                millis,
                millis,
                TimeUnit.MILLISECONDS);
    }

    private void reporting(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException fault) {
            services.faults().accept(fault);
        }
    }
}
