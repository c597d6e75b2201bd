package vedette.engine.rule;

import java.util.List;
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

    /** Commands worth offering. The referee drops those that {@link #read} refuses. */
    default List<Offer> candidates(Sitting sitting) {
        return List.of();
    }
}
