package vedette.options.cards;

import java.util.List;
import vedette.api.map.Hex;
import vedette.brigade.combat.FirePlan;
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
                    known.unit(id),
                    (stand, hex) ->
                            attacks.stream().anyMatch(attack -> attack.unit.equals(id) && attack.target.equals(hex)));
        }
        return plan;
    }

    static List<String> attackers(List<Attack> attacks) {
        return attacks.stream().map(Attack::unit).distinct().toList();
    }
}
