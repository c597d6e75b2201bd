package vedette.options.cards;

import java.util.List;
import vedette.api.map.Hex;
import vedette.brigade.combat.CloseCombat;
import vedette.brigade.combat.FirePlan;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** One unit's part in a combat card. */
record Attack(String unit, Hex target, boolean closes) {
    static Attack read(Words words) {
        return new Attack(words.unit().id(), words.hex(), words.take("close"));
    }

    /** Each attacker's hexes fire at the nearest of the targets named for it. */
    static FirePlan plan(Situation known, List<Attack> attacks) {
        FirePlan plan = new FirePlan();
        for (String id : attackers(attacks)) {
            plan.aimNearest(
                    known,
                    posed(known, id, attacks),
                    (stand, hex) ->
                            attacks.stream().anyMatch(attack -> attack.unit.equals(id) && attack.target.equals(hex)));
        }
        return plan;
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
