package vedette.engine.rule;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;

/** One command of the notation. It is offered, previewed and checked by the same code, on the seat's knowledge. */
public interface Verb {
    /**
     * Understands and checks a command.
     *
     * @throws BadInput if its words make no sense
     */
    Verdict<Intent> read(Sitting sitting, Words words);

    /** An allowed command with nothing left for the referee to choose, so that a plan by mail means what was shown. */
    default Command spelledOut(Sitting sitting, Command command) {
        return command;
    }

    /** What to try, best first, when a planned command turns out to be refused. */
    default List<Command> lesserForms(Sitting sitting, Command command) {
        return List.of();
    }

    /** Commands worth offering. The referee drops those that {@link #read} refuses. */
    default List<Offer> candidates(Sitting sitting) {
        return List.of();
    }
}
