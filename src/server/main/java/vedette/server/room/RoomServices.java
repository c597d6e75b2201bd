package vedette.server.room;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.library.Library;

/**
 * What the program that hosts gives the rooms.
 *
 * @param idle a game that nobody has wanted for so long is closed until it is
 * @param longSilence after which a player is reminded
 * @param faults hears of what goes wrong, on any thread
 */
public record RoomServices(
        Library library,
        Duration idle,
        Optional<Mailer> mailer,
        Duration longSilence,
        Consumer<RuntimeException> faults) {
    /** With no mail. */
    public RoomServices(Library library, Consumer<RuntimeException> faults) {
        this(library, Duration.ofMinutes(5), Optional.empty(), Duration.ofDays(1), faults);
    }

    public RoomServices mailing(Optional<Mailer> by) {
        return new RoomServices(library, idle, by, longSilence, faults);
    }
}
