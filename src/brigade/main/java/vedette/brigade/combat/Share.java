package vedette.brigade.combat;

import java.util.List;
import java.util.Optional;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/**
 * Fire that one stand gives to one hex.
 *
 * @param part the stand, with as much of its level as fires there
 */
public record Share(Stand part, Hex target) {
    public static Share of(Stand stand, int level, Hex target) {
        return new Share(new Stand(stand.unit(), stand.index(), stand.hex(), level), target);
    }

    /** The share of a unit's fire from a hex, as far as the unit can still give it. */
    public static Optional<Share> ifAble(Situation known, Unit unit, Hex from, int level, Hex target) {
        return Aim.at(known, unit, target).allowed().stream()
                .flatMap(List::stream)
                .filter(stand -> stand.hex().equals(from))
                .map(stand -> of(stand, Math.min(level, stand.level()), target))
                .findFirst();
    }
}
