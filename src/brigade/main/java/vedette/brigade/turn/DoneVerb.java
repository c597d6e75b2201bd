package vedette.brigade.turn;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code done}: ends a phase. */
final class DoneVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        if (!(sitting.decision() instanceof Phase phase)) {
            return Verdict.refuse(
                    "turn", "There is no phase to end. " + sitting.decision().instruction(sitting));
        }
        return Verdict.unless(
                phase.unfinished(sitting),
                () -> Intent.allow(() -> phase.ending(sitting), play -> {
                    play.decided();
                    phase.end(play);
                }));
    }

    @Override
    public List<Command> lesserForms(Sitting sitting, Command command) {
        return sitting.asked(Phase.class).map(Phase::abandon).orElse(List.of());
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(Offer.of(
                Offer.Kind.PROCEED,
                sitting.asked(Phase.class).map(Phase::doneLabel).orElse(""),
                Phase.DONE));
    }

    @Override
    public boolean serves(Seat seat) {
        return true;
    }
}
