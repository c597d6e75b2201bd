package vedette.engine.rule;

import java.util.Optional;
import vedette.api.command.Command;

/**
 * Answers a decision for a seat that plainly has nothing to decide, so that the game need not stop. Whether it answers
 * is seen by all, so it may depend only on what all know.
 */
@FunctionalInterface
public interface Deputy {
    Optional<Command> answer(Truth truth, Sitting sitting);
}
