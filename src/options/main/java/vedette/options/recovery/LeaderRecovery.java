package vedette.options.recovery;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Leaders help to bring stragglers back. Rulebook: Leader recovery. */
public final class LeaderRecovery implements RuleModule {
    private static final int POINTS_TO_A_BONUS = 3;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "leader-recovery",
                "Leader recovery",
                "Straggler recovery gains 1 for each full 3 points of leaders' ratings in the hex.");
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.RECOVERY, (known, unit) -> Optional.of(new Adjustment("for leaders", bonus(known, unit))));
        book.add(Engine.DISPLAYS, LeaderRecovery::display);
    }

    private static int bonus(Situation known, Unit unit) {
        return known.board().standsAt(unit.hex()).stream()
                        .map(Stand::unit)
                        .filter(other ->
                                other.arm() == Arm.LEADER && other.side().equals(unit.side()))
                        .mapToInt(leader -> leader.profile().rating())
                        .sum()
                / POINTS_TO_A_BONUS;
    }

    private static void display(Display display) {
        for (Unit unit : display.known().units()) {
            int bonus = unit.isOnMap() && unit.condition().stragglers() > 0 ? bonus(display.known(), unit) : 0;
            if (bonus > 0) {
                display.note(unit, "+" + bonus + " to recover stragglers, for the leaders here");
            }
        }
    }
}
