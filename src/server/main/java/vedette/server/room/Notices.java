package vedette.server.room;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Says when a player is to be mailed: once when it is his move, and once more after a long silence. */
final class Notices {
    /** What a seat is mailed. */
    enum Notice {
        NONE,
        MOVE,
        REMINDER
    }

    /**
     * A player who has asked to be mailed.
     *
     * @param silentSince in milliseconds of the epoch; 0 while the game does not wait for him
     * @param sent the last that he was sent in this wait
     */
    record Subscriber(String address, long silentSince, Notice sent) {}

    /** A page that is open may be one that nobody is looking at. */
    private static final Duration GRACE_WHEN_PRESENT = Duration.ofMinutes(5);

    private static final Duration BETWEEN_TRIES = Duration.ofMinutes(10);

    private final Map<String, Subscriber> subscribers;
    private final Map<String, Instant> tried = new HashMap<>();

    /** The map is the register's, which stores it. */
    Notices(Map<String, Subscriber> subscribers) {
        this.subscribers = subscribers;
    }

    String address(String seat) {
        return Optional.ofNullable(subscribers.get(seat))
                .map(Subscriber::address)
                .orElse("");
    }

    /** An empty address ends the notices. A new one gets no second notice of the same move. */
    void subscribe(String seat, String address) {
        subscribers.compute(
                seat,
                (any, was) -> address.isEmpty()
                        ? null
                        : was == null
                                ? new Subscriber(address, 0, Notice.NONE)
                                : new Subscriber(address, was.silentSince(), was.sent()));
    }

    void follow(List<String> awaited, Instant now) {
        subscribers.replaceAll((seat, was) -> awaited.contains(seat) == (was.silentSince() != 0)
                ? was
                : new Subscriber(was.address(), awaited.contains(seat) ? now.toEpochMilli() : 0, Notice.NONE));
    }

    /** One who has given an order knows that it is his move. */
    void heardFrom(String seat, Instant now) {
        subscribers.computeIfPresent(
                seat,
                (any, was) -> was.silentSince() == 0
                        ? was
                        : new Subscriber(
                                was.address(),
                                now.toEpochMilli(),
                                was.sent() == Notice.NONE ? Notice.MOVE : was.sent()));
    }

    /** What should go now. Each is due again after a while, unless it is known to have been {@link #sent}. */
    Map<String, Notice> takeDue(Instant now, Duration longSilence, Predicate<String> present) {
        Map<String, Notice> due = new TreeMap<>();
        subscribers.forEach((seat, player) -> {
            Duration patience = player.sent() == Notice.MOVE
                    ? longSilence
                    : present.test(seat) ? GRACE_WHEN_PRESENT : Duration.ZERO;
            if (player.silentSince() != 0
                    && player.sent() != Notice.REMINDER
                    && Instant.ofEpochMilli(player.silentSince()).plus(patience).isBefore(now)
                    && tried.getOrDefault(seat, Instant.EPOCH)
                            .plus(BETWEEN_TRIES)
                            .isBefore(now)) {
                tried.put(seat, now);
                due.put(seat, player.sent() == Notice.NONE ? Notice.MOVE : Notice.REMINDER);
            }
        });
        return due;
    }

    /** {@code taken} is when it fell due. A wait that has begun since then has yet to have its notice. */
    void sent(String seat, Notice notice, Instant taken) {
        tried.remove(seat);
        subscribers.computeIfPresent(
                seat,
                (any, was) -> was.silentSince() == 0 || was.silentSince() > taken.toEpochMilli()
                        ? was
                        : new Subscriber(was.address(), was.silentSince(), notice));
    }
}
