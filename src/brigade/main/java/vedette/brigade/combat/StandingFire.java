package vedette.brigade.combat;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/**
 * When a unit fires without being asked. It fires only on what its side has identified. Rulebook: Fire.
 *
 * @param range the furthest at which it opens fire; 0 to hold its fire
 * @param target the one hex that it fires on, if it has been given one
 */
public record StandingFire(int range, Optional<Hex> target) {
    /** Long shots cost a battery its concealment and its rest for little, so they wait for an order. */
    static final StandingFire USUAL = new StandingFire(5, Optional.empty());

    static final int ANY_RANGE = 99;
    static final Slice<StandingFire> SLICE =
            Slice.lasting("fire.standing", Codec.ofRecord(MethodHandles.lookup(), StandingFire.class));

    public static StandingFire of(Situation known, Unit unit) {
        return known.get(SLICE, unit.id()).orElse(USUAL);
    }

    /** Aims some units by their standing fire, at hexes that the moment allows. */
    public static void aim(FirePlan plan, Situation known, List<Unit> units, BiPredicate<Stand, Hex> allowed) {
        for (Unit unit : units) {
            StandingFire order = of(known, unit);
            plan.aimNearest(
                    known, unit, (stand, hex) -> allowed.test(stand, hex) && order.covers(known, stand, hex), allowed);
        }
    }

    String inWords(BattleMap map) {
        if (target.isPresent()) {
            return "only at " + map.label(target.get());
        }
        if (range == 0 || range == ANY_RANGE) {
            return range == 0 ? "hold fire" : "at will";
        }
        return "within " + Names.counted(range, "hex", "hexes");
    }

    private boolean covers(Situation known, Stand stand, Hex hex) {
        return stand.hex().distanceTo(hex) <= range
                && target.orElse(hex).equals(hex)
                && (stand.hex().distanceTo(hex) == 1
                        || known.contacts().stream()
                                .anyMatch(contact -> contact.hex().equals(hex) && contact.isIdentified()));
    }
}
