package vedette.brigade.leaders;

import java.util.HashMap;
import java.util.Map;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Table;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** Leaders, their loss and their replacement. Rulebook: Leaders. */
public final class LeadersChapter implements RuleModule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                        RuleInfo.Kind.BASE,
                        "leaders",
                        "Leaders",
                        "A leader steadies the units in his hex, and may fall when it takes a loss.")
                .atRevision(3);
    }

    @Override
    public void install(Installer book) {
        book.decide(Leaders.FATES, fates(book.scenario().table("leader-loss")));
        book.decide(Brigade.SUCCESSION, Leaders::replace);
        book.add(Engine.BEFORE_LOOKING, LoneLeaders::flush);
    }

    private static Map<Integer, Loss.Fate> fates(Table table) {
        Map<Integer, Loss.Fate> fates = new HashMap<>();
        for (int roll = 2; roll <= 12; roll++) {
            String row = Span.rowFor(table, roll);
            String cell = table.cell(row, "Fate");
            if (!cell.equals("-")) {
                fates.put(
                        roll,
                        Names.constant(Loss.Fate.class, cell)
                                .filter(fate -> fate == Loss.Fate.KILLED || fate == Loss.Fate.WOUNDED)
                                .orElseThrow(() -> table.badCell(row, "Fate", "killed, wounded or -")));
            }
        }
        return fates;
    }
}
