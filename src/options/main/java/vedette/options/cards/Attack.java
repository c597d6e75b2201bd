package vedette.options.cards;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.brigade.combat.CloseCombat;
import vedette.brigade.combat.FirePlan;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/**
 * One unit's part in a combat card.
 *
 * @param shared whether the hex was not named, but takes a share of fire that is split
 */
record Attack(String unit, Hex target, boolean closes, boolean shared) {
    Attack(String unit, Hex target, boolean closes) {
        this(unit, target, closes, false);
    }

    static Attack read(Words words) {
        return new Attack(words.unit().id(), words.hex(), words.take("close"));
    }

    /** The same attack without closing. */
    Attack byFire() {
        return new Attack(unit, target, false);
    }

    /** A command with this attack at its end, as {@link #read} takes it. */
    Command after(Command command, BattleMap map) {
        Command fire = command.and(Words.naming(unit), map.label(target));
        return closes ? fire.and("close") : fire;
    }

    /** Each attacker's hexes aim at the nearest of the targets named for it. The fire of one that closes is not split. */
    static FirePlan proposal(Situation known, List<Attack> attacks) {
        FirePlan plan = new FirePlan();
        for (String id : attackers(attacks)) {
            BiPredicate<Stand, Hex> named = targeting(id, attacks, attack -> true);
            boolean closing = attacks.stream().anyMatch(attack -> attack.unit.equals(id) && attack.closes);
            plan.aimNearest(known, posed(known, id, attacks), named, closing ? named : (stand, hex) -> true);
        }
        return plan;
    }

    /** The attacks that were named, and one more for each other hex that their fire falls on. */
    static List<Attack> withShares(Situation known, List<Attack> named) {
        Stream<Attack> shares = proposal(known, named).shares().stream()
                .filter(share -> !targeting(share.part().unit().id(), named, attack -> true)
                        .test(share.part(), share.target()))
                .map(share -> new Attack(share.part().unit().id(), share.target(), false, true));
        return Stream.concat(named.stream(), shares).distinct().toList();
    }

    /** The fire as things now stand, which falls only on the hexes that were attacked. */
    static FirePlan plan(Situation known, List<Attack> attacks) {
        FirePlan plan = new FirePlan();
        for (String id : attackers(attacks)) {
            Unit unit = posed(known, id, attacks);
            BiPredicate<Stand, Hex> attacked = targeting(id, attacks, attack -> true);
            plan.aimNearest(known, unit, targeting(id, attacks, attack -> !attack.shared), attacked);
            plan.aimNearest(known, unit, attacked);
        }
        return plan;
    }

    private static BiPredicate<Stand, Hex> targeting(String id, List<Attack> attacks, Predicate<Attack> wanted) {
        return (stand, hex) -> attacks.stream()
                .anyMatch(attack -> attack.unit.equals(id) && attack.target.equals(hex) && wanted.test(attack));
    }

    /** An attacker as it stands to fight: one that closes turns to its target first. */
    static Unit posed(Situation known, String id, List<Attack> attacks) {
        return attacks.stream()
                .filter(attack -> attack.unit.equals(id)
                        && attack.closes
                        && known.unit(id).isOnMap())
                .map(attack -> CloseCombat.facing(known.unit(id), attack.target))
                .findFirst()
                .orElse(known.unit(id));
    }

    static List<String> attackers(List<Attack> attacks) {
        return attacks.stream().map(Attack::unit).distinct().toList();
    }
}
