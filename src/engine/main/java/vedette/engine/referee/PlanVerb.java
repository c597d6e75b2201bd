package vedette.engine.referee;

import vedette.api.command.Verdict;
import vedette.engine.journal.Ledger;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code plan}: a seat that waits begins to plan its next move. Rulebook: Turn. */
final class PlanVerb implements Verb {
    static final String WORD = "plan";

    private final InstalledRules book;

    PlanVerb(InstalledRules book) {
        this.book = book;
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Ledger known = ((SeatSituation) sitting).ledger();
        String seat = sitting.seat().id();
        if (!(sitting.decision() instanceof NotAsked)
                || AdvancePlan.of(book, known, seat).isPresent()) {
            return Verdict.refuse(AdvancePlan.RULE, "You can give your orders already.");
        }
        return AdvancePlan.forNextMove(book, known, seat)
                .map(AdvancePlan::opening)
                .orElseGet(() -> Verdict.refuse(AdvancePlan.RULE, "You have no move to plan."));
    }

    @Override
    public boolean needsNoTurn() {
        return true;
    }
}
