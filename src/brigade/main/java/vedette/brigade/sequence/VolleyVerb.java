package vedette.brigade.sequence;

import java.util.List;
import java.util.Set;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.StandingFire;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code volley}: every unit fires by its standing fire, and the phase ends. */
final class VolleyVerb implements Verb {
    static final Command COMMAND = Command.of("volley");

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        if (!(sitting.decision() instanceof FirePhase phase)) {
            return Verdict.refuse(
                    AlternatingTurns.ID,
                    "Units cannot fire now. " + sitting.decision().instruction(sitting));
        }
        FirePlan plan = HeldShare.plan(sitting, phase.held());
        StandingFire.aim(
                plan,
                sitting,
                sitting.commanded(),
                (stand, hex) -> phase.bars(sitting, stand, hex).isEmpty());
        return Intent.allow(
                () -> plan.preview(
                        sitting, plan.isEmpty() ? "No unit has a target within its standing fire" : "Standing fire"),
                play -> {
                    play.decided();
                    plan.carryOut(play, Set.of());
                });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(Offer.of(Offer.Kind.GENERAL, "Fire all, and finish", COMMAND));
    }
}
