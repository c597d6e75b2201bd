package vedette.engine.rule;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.army.Force;
import vedette.api.scenario.Seat;
import vedette.engine.piece.Unit;

/** The imagined state of a seat that is being asked something. */
public interface Sitting extends Situation {
    Seat seat();

    Decision decision();

    default String side() {
        return seat().side();
    }

    /** The decision, if it is of the given kind. */
    default <D> Optional<D> asked(Class<D> kind) {
        return kind.isInstance(decision()) ? Optional.of(kind.cast(decision())) : Optional.empty();
    }

    /** What a sitting knows never changes, so it may keep the answer. */
    default <K, V> V recall(Memo<K, V> memo, K key) {
        return memo.work().apply(this, key);
    }

    /** The units in play that this seat commands. */
    default List<Unit> commanded() {
        return units().stream()
                .filter(unit -> unit.isInPlay() && unit.seat().equals(seat().id()))
                .toList();
    }

    /** The forces that have such units of their own, in the order of battle's order. */
    default List<Force> commandedForces() {
        Set<String> present =
                commanded().stream().map(unit -> unit.profile().force()).collect(Collectors.toSet());
        return scenario().armies().forces().stream()
                .filter(force -> present.contains(force.id()))
                .toList();
    }
}
