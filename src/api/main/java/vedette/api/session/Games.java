package vedette.api.session;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import vedette.api.BadInput;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** Starts and opens games. A method that cannot do its work throws {@link BadInput}, with the place and the cause. */
public interface Games {
    /** A game that was lately played in this home. */
    record Recent(Path file, String title, LocalDateTime clock, boolean over) {}

    /** Starts a game in a file that does not exist yet. */
    Game start(NewGame choices, Path file);

    /** Starts a game that saves itself in the player's own folder. */
    Game start(NewGame choices);

    Game open(Path file);

    /** Whether a file that will not open has a good part that {@link #recover} could keep. */
    boolean isRecoverable(Path file);

    /** Copies the good part of a cut-off or damaged game into a new file beside it, and names that file. */
    Path recover(Path file);

    /** Writes the roster sheets of a view to a file, in place of any that has its name, unless that is a game. */
    void exportRoster(Scenario scenario, SeatView view, SheetFormat format, Path file);

    /** The latest first. */
    List<Recent> recent();

    /** The player's own folder. */
    Path home();
}
