package vedette.brigade.sequence;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.brigade.combat.Aim;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Mover;
import vedette.brigade.turn.Phase;
import vedette.brigade.turn.PlainSight;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Deputy;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Truth;

/** Ends a fire phase in which plainly nobody can fire. */
final class FirePhaseDeputy implements Deputy {
    @Override
    public Optional<Command> answer(Truth truth, Sitting sitting) {
        return sitting.asked(FirePhase.class)
                .filter(phase -> !mightFire(truth, sitting.seat(), phase))
                .map(phase -> Phase.DONE);
    }

    /** For all that the enemy can be sure of, any marker may be guns, and may have a column behind it. */
    private static boolean mightFire(Truth truth, Seat seat, FirePhase phase) {
        List<Stand> enemies =
                PlainSight.stands(truth, stand -> !stand.side().equals(seat.side()) && phase.mayHit(stand.side()));
        for (Stand own : PlainSight.stands(truth, stand -> stand.side().equals(seat.side()))) {
            boolean shown = PlainSight.isShown(truth, own);
            int reach = Aim.longestRange(truth, shown ? own.unit().arm() : Arm.ARTILLERY);
            Predicate<Stand> exposed = enemy -> PlainSight.isShown(truth, enemy)
                    ? enemy.unit().position().hexes().stream()
                            .anyMatch(hex -> hex.distanceTo(own.hex()) <= reach && truth.sees(own.hex(), hex))
                    : enemy.hex().distanceTo(own.hex())
                            <= Math.min(reach, truth.scenario().timetable().sightLimit(truth.clock()))
                                    + longestTail(truth, enemy.hex());
            if ((!shown || Aim.cannotFire(own.unit()).isEmpty())
                    && enemies.stream().anyMatch(exposed)) {
                return true;
            }
        }
        return false;
    }

    /** Only a marker on a road can head a column, the longest of which is AAA cavalry. */
    private static int longestTail(Truth truth, Hex head) {
        return truth.policy(GroundCosts.POLICY)
                        .entry(Mover.MOUNTED, head)
                        .road()
                        .isPresent()
                ? 3 * FireLevel.A - 1
                : 0;
    }
}
