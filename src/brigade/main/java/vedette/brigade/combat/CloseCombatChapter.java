package vedette.brigade.combat;

import java.util.List;
import vedette.api.scenario.RuleInfo;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** Taking a hex at the point of the bayonet. Rulebook: Close combat. */
public final class CloseCombatChapter implements RuleModule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "close-combat",
                        "Close combat",
                        "A brigade fights for a neighbouring hex: fire, two morale checks, and then a die.")
                .atRevision(2);
    }

    @Override
    public List<String> tables() {
        return List.of("close-combat");
    }

    @Override
    public void install(Installer book) {
        book.decide(
                CloseCombatTable.POLICY, new CloseCombatTable(book.scenario().table("close-combat")));
        book.decide(CloseCombat.ONSET, CloseCombat::fight);
        book.verb("charge", new ChargeVerb());
    }
}
