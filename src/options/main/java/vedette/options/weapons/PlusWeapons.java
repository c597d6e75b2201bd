package vedette.options.weapons;

import java.util.Collections;
import java.util.List;
import vedette.api.Fraction;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.combat.FireChapter;
import vedette.brigade.combat.Volley;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Modifier;
import vedette.brigade.extension.Shot;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** Breech-loaders and repeaters hit harder at close range, and empty their boxes sooner. Rulebook: Plus weapons. */
public final class PlusWeapons implements RuleModule {
    private static final List<String> TRAITS = List.of("breech-loaders", "repeaters");

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "plus-weapons",
                "Plus weapons",
                "Breech-loaders and repeaters fire one column right at 1 hex, and run low on 10-12.");
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.FIRE_SHIFTS, Modifier.when("Rapid fire", 1, PlusWeapons::isMostlyRapid));
        book.add(FireChapter.EXPENDITURE, Modifier.when("Rapid fire", 1, (known, unit) -> isRapid(unit)));
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }

    /** They must give half of the points, or a handful of carbines would lift a whole division's volley. */
    private static boolean isMostlyRapid(Situation known, Shot shot) {
        if (shot.firers().stream()
                .noneMatch(firer -> isRapid(firer.unit()) && firer.hex().distanceTo(shot.hex()) == 1)) {
            return false;
        }
        Fraction lead = Fraction.ZERO;
        for (Firepower fire : Volley.firepower(known, shot.firers(), shot.hex())) {
            lead = lead.plus(
                    fire.rate().times(isRapid(fire.firer().unit()) && fire.range() == 1 ? fire.most() : -fire.most()));
        }
        return !Fraction.ZERO.exceeds(lead);
    }

    private static boolean isRapid(Unit unit) {
        return unit.arm().isBrigade() && !Collections.disjoint(unit.profile().traits(), TRAITS);
    }
}
