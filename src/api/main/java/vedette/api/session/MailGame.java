package vedette.api.session;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;

/**
 * A game by mail, as one home knows it.
 *
 * @param id the same in every home that plays it
 * @param seat the one seat that this home holds, which may be the umpire's. Every seat opens when the game is over
 * @param correspondents the seats that this home sends files to
 * @param owedTo those of them for whom a file is now due
 * @param waitingFor the seats that must act, less this one if its plan is finished or sent
 * @param live whether it is a staff game in which messages go as they are written, through a shared folder
 * @param withUmpire how many of this player's commands have been sent, and not yet answered
 */
public record MailGame(
        String id,
        Path file,
        String title,
        Kind kind,
        String seat,
        List<String> correspondents,
        List<String> owedTo,
        List<String> waitingFor,
        LocalDateTime clock,
        boolean over,
        boolean live,
        int withUmpire) {
    /** Who holds the truth. */
    public enum Kind {
        /** Two players, each of whose homes holds the truth, sealed. */
        DIRECT,
        /** Only the umpire holds the truth and the dice. The players send him plans. */
        UMPIRED
    }

    /** Whether this home's seat has commands to give. */
    public boolean yourMove() {
        return waitingFor.contains(seat);
    }
}
