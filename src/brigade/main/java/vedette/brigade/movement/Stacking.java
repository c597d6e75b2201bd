package vedette.brigade.movement;

import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.StackingVeto;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** How much a hex holds. Rulebook: Movement. */
public final class Stacking {
    public static final int MOST_LEVELS = 3 * FireLevel.A;
    private static final int MOST_GUNS = 10;

    private Stacking() {}

    /** Why a unit may not take a new position: it would add to a hex that cannot hold it. */
    public static Optional<Refusal> objection(Situation situation, Unit before, Unit after) {
        boolean guns = after.arm() == Arm.ARTILLERY;
        for (Stand stand : after.stands()) {
            int others = 0;
            for (Piece other : situation.board().at(stand.hex())) {
                boolean alike = other.isTroops() && (other.knownArm().orElseThrow() == Arm.ARTILLERY) == guns;
                boolean counts = other instanceof Stand part
                        ? !part.unit().id().equals(after.id())
                        : !situation.board().areHostile(after.side(), other.side());
                others += alike && counts ? other.level() : 0;
            }
            if (others > 0
                    && others + stand.level() > (guns ? MOST_GUNS : MOST_LEVELS)
                    && stand.level() > levelIn(before, stand.hex())) {
                return Refusal.of(
                        "movement",
                        situation.map().label(stand.hex()) + " is too full: a hex holds "
                                + (guns ? MOST_GUNS + " gun points." : "three A levels."));
            }
        }
        for (StackingVeto veto : situation.contributions(Brigade.STACKING_VETOES)) {
            Optional<Refusal> refusal = veto.against(situation, before, after);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }

    /** How much of a unit stands in a hex. */
    public static int levelIn(Unit unit, Hex hex) {
        return unit.stands().stream()
                .filter(stand -> stand.hex().equals(hex))
                .mapToInt(Stand::level)
                .sum();
    }
}
