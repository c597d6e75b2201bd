package vedette.options.density;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Piece;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** A crowded hex is easier to hit. Rulebook: Target density. */
public final class TargetDensity implements RuleModule {
    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                "target-density",
                "Target density",
                "Fire shifts one column right for each full A level in the target hex beyond the first.");
    }

    @Override
    public void install(Installer book) {
        book.add(Brigade.FIRE_SHIFTS, (known, shot) -> {
            int level = shot.targets().stream()
                    .filter(piece -> !piece.knownArm().equals(Optional.of(Arm.ARTILLERY)))
                    .mapToInt(Piece::level)
                    .sum();
            return Optional.of(
                    new Adjustment("Dense target, " + FireLevel.letters(level), Math.max(0, level / FireLevel.A - 1)));
        });
    }

    @Override
    public void installWithoutMap(Installer book) {
        install(book);
    }
}
