package vedette.brigade.sequence;

import java.util.List;
import vedette.api.map.Hex;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.Share;
import vedette.engine.rule.Situation;

/** A share of split fire that waits for the rest of the fire at its target, since all fire at one hex goes together. */
record HeldShare(String unit, Hex from, int level, Hex target) {
    static HeldShare of(Share share) {
        return new HeldShare(
                share.part().unit().id(), share.part().hex(), share.part().level(), share.target());
    }

    /** A plan of those that can still be fired. */
    static FirePlan plan(Situation known, List<HeldShare> held) {
        return FirePlan.of(held.stream()
                .flatMap(share ->
                        Share.ifAble(known, known.unit(share.unit), share.from, share.level, share.target).stream())
                .toList());
    }
}
