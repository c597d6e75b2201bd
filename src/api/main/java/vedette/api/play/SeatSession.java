package vedette.api.play;

import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** One seat's whole access to a game. Nothing that it returns depends on what the seat cannot know. */
public interface SeatSession {
    Scenario scenario();

    SeatView view();

    /** Where a unit can go now, in label order; empty if it cannot move. */
    List<Destination> reach(String unit);

    /**
     * What a command would do. Nothing changes.
     *
     * @throws BadInput if the command cannot be understood
     */
    Verdict<Preview> preview(Command command);

    /** The same for a command that is still being typed: one that cannot be understood is refused in a rule's name. */
    default Verdict<Preview> previewDraft(Command command, String rule) {
        try {
            return preview(command);
        } catch (BadInput unclear) {
            return Verdict.refuse(rule, unclear.problems().get(0));
        }
    }

    /** A world that fits all that the seat knows, with its secrets drawn from a seed. The seat must be one that is asked. */
    default Verdict<Sandbox> imagine(List<Guess> guesses, long seed) {
        return Verdict.refuse("turn", "Nothing can be tried out here.");
    }

    /**
     * Plays commands, all or none, {@link Command#UNDO} among them. They are on disk when this returns.
     *
     * @return why the first command to be refused was refused
     * @throws BadInput if a command cannot be understood
     * @throws java.io.UncheckedIOException if the save failed; the game is then as it was
     */
    Optional<Refusal> play(List<Command> commands);

    default Optional<Refusal> play(Command command) {
        return play(List.of(command));
    }
}
