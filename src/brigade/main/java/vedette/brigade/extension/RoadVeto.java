package vedette.brigade.extension;

import java.util.Optional;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** A reason that a unit may not use the road into a hex. */
@FunctionalInterface
public interface RoadVeto {
    Optional<Refusal> against(Situation situation, Unit unit, Hex hex);
}
