package vedette.options.split;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import vedette.api.army.Arm;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.combat.Share;
import vedette.brigade.combat.Spread;
import vedette.brigade.combat.Volley;
import vedette.brigade.extension.Firepower;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** A brigade shares its fire among all the enemies in its range. Rulebook: Split fire. */
public final class SplitFire implements RuleModule {
    static final String ID = "split-fire";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Split fire",
                "A brigade fires on every enemy in range, the nearest first, unless it keeps to those next to it.");
    }

    @Override
    public void install(Installer book) {
        book.decide(Spread.POLICY, SplitFire::divide);
        book.verb("split", new SplitVerb());
        book.add(Engine.DISPLAYS, SplitVerb::display);
    }

    private static Verdict<List<Share>> divide(Situation known, List<Stand> battery, Hex aimedAt, Predicate<Hex> open) {
        if (battery.get(0).unit().arm() == Arm.ARTILLERY) {
            return Verdict.allow(Spread.whole(battery, aimedAt));
        }
        List<Share> shares = new ArrayList<>();
        for (Firepower fire : Volley.firepower(known, battery, aimedAt)) {
            FieldOfFire field = FieldOfFire.of(known, fire.firer(), fire.most(), open);
            if (fire.most() == 0 || !field.targets().contains(aimedAt)) {
                shares.add(Share.of(fire.firer(), fire.most(), aimedAt));
                continue;
            }
            List<Portion> portions = SplitVerb.chosen(known, fire.firer())
                    .filter(own -> hits(own, aimedAt)
                            && field.objection(known.map(), own).isEmpty())
                    .orElseGet(() -> field.proposal(aimedAt));
            if (!hits(portions, aimedAt)) {
                return Verdict.refuse(
                        ID,
                        fire.firer().label() + " must fire on the nearest enemy first, and has no fire left for "
                                + known.map().label(aimedAt) + ".");
            }
            portions.forEach(portion -> shares.add(Share.of(fire.firer(), portion.level(), portion.target())));
        }
        return Verdict.allow(shares.size() == battery.size() ? Spread.whole(battery, aimedAt) : shares);
    }

    private static boolean hits(List<Portion> portions, Hex hex) {
        return portions.stream().anyMatch(portion -> portion.target().equals(hex));
    }
}
