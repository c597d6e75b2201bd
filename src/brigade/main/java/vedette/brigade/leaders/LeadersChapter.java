package vedette.brigade.leaders;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.chart.Span;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Table;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.brigade.morale.Casualties;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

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
    public List<String> tables() {
        return List.of("leader-loss");
    }

    @Override
    public void install(Installer book) {
        decideFates(book);
        book.add(Engine.BEFORE_LOOKING, LoneLeaders::flush);
    }

    @Override
    public void installWithoutMap(Installer book) {
        decideFates(book);
        new Aid("Leaders", "Roll for a leader's loss", "risk")
                .installRolling(
                        book, LeadersChapter::risk, truth -> List.of(Ask.unit("Leader", truth, Arm.LEADER::equals)));
    }

    private static void decideFates(Installer book) {
        book.decide(Leaders.FATES, fates(book.scenario().table("leader-loss")));
        book.decide(Brigade.SUCCESSION, Leaders::replace);
    }

    private static Verdict<Intent> risk(Situation truth, Words words) {
        return Aid.unit(words, Arm.LEADER::equals, "a leader")
                .then(leader -> Intent.allow(
                        "Roll two dice for " + leader.name() + ", whose troops have taken a loss", play -> {
                            int roll = Leaders.rollForLoss(
                                    play,
                                    leader,
                                    Casualties.soleEnemy(play, leader.side()).orElse(""));
                            if (play.unit(leader.id()).isInPlay()) {
                                play.tell(
                                        Audience.side(leader.side()),
                                        News.combat("leaders", leader.name() + " is unhurt.")
                                                .because("Roll " + roll + "."));
                            }
                        }));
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
