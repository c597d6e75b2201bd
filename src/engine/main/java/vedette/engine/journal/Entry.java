package vedette.engine.journal;

import java.util.List;
import vedette.api.command.Command;

/**
 * A command and all that followed from it, up to the next prompt.
 *
 * @param seat who gave it; the umpire, for the opening
 * @param undoable whether that seat may still take it back
 */
public record Entry(String seat, Command command, List<Event> events, boolean undoable) {
    /** The verb of a command that was planned by mail. */
    public static final String PLANNED = "planned";

    public boolean isPlanned() {
        return command.verb().equals(PLANNED);
    }
}
