package vedette.brigade.movement;

import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.engine.piece.Unit;

/** Which way a unit may turn. Rulebook: Units. */
public final class Turning {
    private Turning() {}

    /** The unit turned. An extended line lies along its side hexes, so it can only face about. */
    public static Verdict<Unit> to(Unit unit, Facing facing) {
        Facing now = unit.position().facing();
        if (facing == now) {
            return Verdict.refuse("units", unit.name() + " already faces " + facing + ".");
        }
        if (unit.position().isExtended() && facing.left() != now.right()) {
            return Verdict.refuse(
                    "units", "An extended line can only face about: contract " + unit.name() + " to turn it.");
        }
        return Verdict.allow(unit.with(unit.position().turned(facing)));
    }
}
