package vedette.server.room;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import vedette.server.screen.Json;

/** What must outlive a restart about each seat: who has it, which of its tokens is good, and its view's version. */
final class SeatRegister {
    /**
     * One seat.
     *
     * @param player empty until one is admitted
     * @param issue how often its token has been replaced
     * @param digest of the page that had that version
     */
    record Entry(String player, int issue, long version, String digest) {}

    record Stored(int format, Map<String, Entry> seats, Map<String, Notices.Subscriber> subscribers) {}

    private static final int FORMAT = 1;
    private static final int TOKEN_BYTES = 18;
    private static final String HMAC = "HmacSHA256";

    private final Save save;
    private final SecretKeySpec key;
    private final Map<String, Entry> seats = new TreeMap<>();
    private final Map<String, Notices.Subscriber> subscribers = new TreeMap<>();
    final Notices notices = new Notices(subscribers);
    private Stored stored;

    SeatRegister(Save save) {
        this.save = save;
        key = new SecretKeySpec(save.secret().getBytes(StandardCharsets.UTF_8), HMAC);
        stored = save.kept()
                .map(text -> Json.read(text, Stored.class, "the record of the seats of " + save.file()))
                .orElse(new Stored(FORMAT, Map.of(), Map.of()));
        seats.putAll(stored.seats());
        subscribers.putAll(stored.subscribers());
    }

    Entry of(String seat) {
        return seats.getOrDefault(seat, new Entry("", 0, 0, ""));
    }

    String token(Access access) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(key);
            byte[] signed = mac.doFinal(Json.bytes(
                    List.of(access.role(), access.seat(), of(access.seat()).issue())));
            return Base64.getUrlEncoder().encodeToString(Arrays.copyOf(signed, TOKEN_BYTES));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    void admit(String seat, String player) {
        Entry was = of(seat);
        seats.put(seat, new Entry(player, was.issue(), was.version(), was.digest()));
    }

    /** Empties a seat, and voids its token. */
    void free(String seat) {
        Entry was = of(seat);
        seats.put(seat, new Entry("", was.issue() + 1, was.version(), was.digest()));
        subscribers.remove(seat);
    }

    /** The version of a seat's page, which is the next if the page is not the last one. */
    long version(String seat, String digest) {
        Entry was = of(seat);
        seats.put(
                seat,
                new Entry(
                        was.player(), was.issue(), was.version() + (was.digest().equals(digest) ? 0 : 1), digest));
        return of(seat).version();
    }

    /** A seat's own command spends its version, even one that changes nothing to be seen. */
    void spend(String seat) {
        Entry was = of(seat);
        seats.put(seat, new Entry(was.player(), was.issue(), was.version(), ""));
    }

    /** Whether a seat's page has a version, and no command has spent it. */
    boolean isCurrent(String seat, long version) {
        return of(seat).version() == version && !of(seat).digest().isEmpty();
    }

    /** Call it before anybody is told of a change. */
    void store() {
        Stored now = new Stored(FORMAT, new TreeMap<>(seats), new TreeMap<>(subscribers));
        if (!stored.equals(now)) {
            save.keep(Json.bytes(now));
            stored = now;
        }
    }
}
