package vedette.api.play;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.review.Debrief;
import vedette.api.review.Desk;
import vedette.api.review.Replay;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.view.Result;

/** An open game, which saves itself after every command. Its methods may be called from any thread. */
public interface Game extends AutoCloseable {
    Scenario scenario();

    /** The rules in force. */
    List<RuleInfo> rules();

    /** False in a game of sheets only. */
    default boolean hasMap() {
        return rules().stream().noneMatch(rule -> rule.kind() == RuleInfo.Kind.TABLE);
    }

    Path file();

    /** The seats that this home may sit in, with the umpire's. Until the end they are not the computer's, nor
     * others' by mail; and never one whose passphrase has not been given. */
    List<String> seatsHeld();

    /** The seats that must act, which is no secret; empty when the game is over. */
    List<String> waitingFor();

    /** The present turn, which is no secret. */
    LocalDateTime clock();

    /** A seat's session. It throws {@link NotHeld} for a seat that this home does not hold. */
    SeatSession seat(String seat);

    /** The game so far, as a seat that this home holds may go through it. It reads the journal, and so may be slow. */
    Replay replay(String seat);

    /** Empty until the game is over, and in a game with no headquarters. It reads the journal, and so may be slow. */
    default Optional<Debrief> debrief() {
        return Optional.empty();
    }

    /** The way to the umpire's desk, if this home holds his seat. */
    default Optional<Desk.Door> desk() {
        return Optional.empty();
    }

    /** Empty in a game by mail, where keys guard the seat. */
    default Optional<Passphrases> passphrases() {
        return Optional.empty();
    }

    /** How the game ended, which is no secret. */
    default Optional<Result> result() {
        return waitingFor().isEmpty() ? seat(seatsHeld().get(0)).view().result() : Optional.empty();
    }

    default Computer computer() {
        return Computer.ABSENT;
    }

    /** Writes the whole game to another file, and goes on saving there. */
    void saveAs(Path file);

    @Override
    void close();
}
