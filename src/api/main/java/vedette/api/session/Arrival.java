package vedette.api.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;

/**
 * What came of a turn file, or would.
 *
 * @param cover empty if the file is too damaged to be believed
 * @param game the save that it belongs to; empty if this home has none, as before an invitation is taken
 * @param note the covering note; empty if there is none, or the file was rejected
 * @param orders a player's plan, for the umpire's eyes; empty in every other file
 * @param rejection why it was not taken in
 */
public record Arrival(
        Optional<TurnFile.Cover> cover,
        Optional<Path> game,
        String note,
        List<Command> orders,
        Optional<Rejection> rejection) {
    public boolean accepted() {
        return rejection.isEmpty();
    }
}
