package vedette.engine.rule;

import java.util.List;
import vedette.api.army.Force;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;

/**
 * How near a division is to being wrecked. Rulebook: Units.
 *
 * @param limit how many wrecked brigades wreck it; 0 for a force with no brigades
 */
public record Wreckage(int brigades, int limit) {
    public static Wreckage of(Situation situation, Force force) {
        List<Unit> all = situation.unitsOf(force.id()).stream()
                .filter(unit -> unit.isTroops() && unit.arm().isBrigade())
                .toList();
        int wrecked = (int) all.stream()
                .filter(unit -> unit.isWrecked() || unit.presence() == Presence.GONE)
                .count();
        if (all.isEmpty() || force.echelon() != Force.Echelon.DIVISION) {
            return new Wreckage(wrecked, 0);
        }
        return new Wreckage(wrecked, force.wreckedAt() > 0 ? force.wreckedAt() : all.size() / 2 + 1);
    }

    public boolean isWrecked() {
        return limit > 0 && brigades >= limit;
    }
}
