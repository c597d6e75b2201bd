package vedette.api.play;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** Starts and opens games. A method that cannot do its work throws {@link BadInput}, with the place and the cause. */
public interface Games {
    /** A game that was lately played in this home. */
    record Recent(Path file, String title, LocalDateTime clock, boolean over) {}

    /**
     * What was kept of a damaged save, and what was not.
     *
     * @param lostRecords the lines that follow the good part, as far as they are still in the file
     * @param lostBytes how much longer the save was by its own header; 0 if that is damaged too
     */
    record Recovered(Path file, int keptRecords, int lostRecords, int lostBytes) {
        /** How much is gone, in a sentence for the player. */
        public String loss() {
            String kept = "It keeps " + Names.counted(keptRecords, "record", "records");
            if (lostRecords == 0 && lostBytes == 0) {
                return kept + ", and none is known to be lost.";
            }
            return kept + ". Lost: at least " + Names.counted(Math.max(1, lostRecords), "later record", "later records")
                    + (lostBytes == 0 ? "." : ", " + Names.counted(lostBytes, "byte", "bytes") + " in all.");
        }
    }

    /** Starts a game that saves itself in the player's own folder. */
    Game start(NewGame choices);

    Game open(Path file);

    /** Whether a game has passphrases, and comes from another computer, so that it opens only with one of them. */
    default boolean needsPassphrase(Path file) {
        return false;
    }

    /** Opens a game, and the seats that a passphrase guards in it. */
    default Game open(Path file, String passphrase) {
        return open(file);
    }

    /** Whether a file that will not open has a good part that {@link #recover} could keep. */
    boolean isRecoverable(Path file);

    /** Copies the good part of a cut-off or damaged game into a new file beside it. */
    Recovered recover(Path file);

    /**
     * Writes the roster sheets of a view to a file, in place of any that has its name, unless that is a game.
     *
     * @return the texts with letters that could not be printed
     */
    List<String> exportRoster(Scenario scenario, SeatView view, SheetFormat format, Path file);

    /** The same for a PDF of blank slips, orders, op sheets and messages. */
    void exportBlankForms(Path file);

    /** Writes a file whole, in place of any that has its name, unless that is a game. */
    void export(byte[] bytes, Path file);

    /** The latest first. */
    List<Recent> recent();

    /** The player's own folder. */
    Path home();
}
