package vedette.brigade.extension;

import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Situation;

/** A reason that a stand may not fire at a hex that it has in range and in sight. */
@FunctionalInterface
public interface FireVeto {
    Optional<Refusal> against(Situation known, Stand firer, Hex target);
}
