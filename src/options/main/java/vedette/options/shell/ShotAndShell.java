package vedette.options.shell;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** Beyond the range of canister, guns hurt men less. Rulebook: Shot and shell. */
public final class ShotAndShell implements RuleModule {
    private static final int CANISTER = 2;

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "shot-and-shell",
                "Shot and shell",
                "Fire shifts one column left if it is all by guns, and none of them is near enough for canister.");
    }

    @Override
    public void install(Installer book) {
        book.add(
                Brigade.FIRE_SHIFTS,
                (known, shot) -> Optional.of(new Adjustment("Shot and shell", -1))
                        .filter(any -> shot.firers().stream()
                                .allMatch(firer -> firer.unit().arm() == Arm.ARTILLERY
                                        && firer.hex().distanceTo(shot.hex()) > CANISTER)));
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }
}
