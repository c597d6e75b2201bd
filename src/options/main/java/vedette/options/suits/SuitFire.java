package vedette.options.suits;

import java.util.List;
import vedette.api.army.Arm;
import vedette.api.command.Click;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.Volley;
import vedette.brigade.turn.Phase;
import vedette.brigade.turn.PlainSight;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Truth;

/**
 * A mover's second sitting, at which he orders his fire in the light of his slips.
 *
 * @param spent the batteries that have already fired on this card
 */
record SuitFire(String seat, List<String> spent) implements Phase {
    /** Whether a seat is asked. All can see that, so it goes by counters and markers, and not by what they are to each other. */
    boolean isNeeded(Truth truth) {
        String side = truth.scenario().seat(seat).side();
        List<Stand> others = PlainSight.stands(truth, stand -> !stand.side().equals(side));
        return PlainSight.stands(truth, stand -> stand.side().equals(side) && !spent.contains(Volley.battery(stand)))
                .stream()
                .anyMatch(own -> {
                    boolean shown = PlainSight.isShown(truth, own);
                    int reach = Aim.longestRange(truth, shown ? own.unit().arm() : Arm.ARTILLERY);
                    return (!shown || Aim.cannotFire(own.unit()).isEmpty())
                            && others.stream()
                                    .anyMatch(other -> other.hex().distanceTo(own.hex()) <= reach
                                            && truth.sees(own.hex(), other.hex()));
                });
    }

    @Override
    public String title(Sitting sitting) {
        return "Read your slips, and order your fire";
    }

    @Override
    public String instruction(Sitting sitting) {
        return "Order any fire, or have a unit hold it. The rest goes by your orders so far and your standing fire. Then choose Done.";
    }

    @Override
    public Click click() {
        return Click.FIRE;
    }

    @Override
    public boolean isOwnTurn() {
        return false;
    }

    @Override
    public boolean isPlannedInLine() {
        return true;
    }

    @Override
    public void end(Play play) {}
}
