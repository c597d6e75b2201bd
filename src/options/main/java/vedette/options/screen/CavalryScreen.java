package vedette.options.screen;

import vedette.api.army.Arm;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Modifier;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** Dismounted cavalry spreads wider than infantry. Rulebook: Cavalry screen. */
public final class CavalryScreen implements RuleModule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "cavalry-screen",
                "Cavalry screen",
                "Dismounted cavalry extends into up to 4 more hexes, instead of 2.");
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.FRONTAGE, Modifier.when("Cavalry screen", 2, (known, unit) -> unit.arm() == Arm.CAVALRY));
    }
}
