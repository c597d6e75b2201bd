package vedette.brigade.march;

import java.lang.invoke.MethodHandles;
import java.util.Optional;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * A unit's standing order to go somewhere, which it follows over as many turns as it takes. Rulebook: Marches.
 *
 * @param goal where its division was sent
 * @param post the unit's own hex there
 * @param deploys whether it forms line, or unlimbers, when it gets there or meets the enemy
 * @param facing which way it then faces
 */
public record March(Hex goal, Hex post, boolean deploys, Facing facing) {
    static final String RULE = "marches";

    private static final Slice<March> SLICE =
            Slice.lasting("marches.order", Codec.ofRecord(MethodHandles.lookup(), March.class));

    public static March inColumn(Hex goal) {
        return new March(goal, goal, false, Facing.E);
    }

    /** An order to deploy where the unit stands. */
    public static March deployHere(Unit unit) {
        return new March(unit.hex(), unit.hex(), true, unit.position().facing());
    }

    public static Optional<March> of(Situation known, Unit unit) {
        return known.get(SLICE, unit.id());
    }

    public static void give(Play play, Unit unit, March march) {
        play.put(SLICE, unit.id(), march, Audience.side(unit.side()));
    }

    public static void cancel(Play play, Unit unit) {
        if (of(play, unit).isPresent()) {
            play.remove(SLICE, unit.id());
        }
    }
}
