package vedette.options.shared;

import java.util.List;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;
import vedette.api.army.UnitProfile;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Position;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Truth;

/** Makes pieces that the enemy cannot tell from a unit, and that are nothing. */
public final class Decoys {
    private Decoys() {}

    /** A side's next dummy, on the map. It has a division and an arm so that it can move as such. */
    public static Unit next(Truth truth, Seat seat, String forceId, Arm arm, Hex hex) {
        long number = 1 + made(truth, seat.side());
        UnitProfile profile = new UnitProfile(
                "dummy-" + seat.side() + "-" + number,
                "Dummy " + number,
                seat.side(),
                forceId,
                arm,
                0,
                MoraleRating.C,
                0,
                0,
                List.of(),
                List.of());
        return new Unit(
                profile,
                seat.id(),
                true,
                Presence.ON_MAP,
                new Position(List.of(hex), arm.marching(), Facing.E, 0),
                Condition.FRESH);
    }

    /** How many a side has had, those that are gone included. */
    public static long made(Truth truth, String side) {
        return truth.units().stream()
                .filter(unit -> unit.decoy() && unit.side().equals(side))
                .count();
    }
}
