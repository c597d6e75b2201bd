package vedette.brigade.extension;

import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** A reason that a unit may not take a new position, by choice or by force. */
@FunctionalInterface
public interface StackingVeto {
    Optional<Refusal> against(Situation situation, Unit before, Unit after);
}
