package vedette.brigade.combat;

import java.util.List;
import java.util.function.Predicate;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;

/** Says where the fire of one hex falls. In the base game, all of it falls where it is aimed. */
@FunctionalInterface
public interface Spread {
    Policy<Spread> POLICY = new Policy<>("spread");

    /**
     * Divides the fire of some stands, or says why they may not be aimed so.
     *
     * @param battery stands that fire together from one hex
     * @param open the hexes that may be fired on at this moment
     */
    Verdict<List<Share>> divide(Situation known, List<Stand> battery, Hex aimedAt, Predicate<Hex> open);

    static List<Share> whole(List<Stand> battery, Hex target) {
        return battery.stream().map(stand -> new Share(stand, target)).toList();
    }
}
