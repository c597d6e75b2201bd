package vedette.brigade.movement;

import vedette.engine.piece.Unit;

/** A row of the movement table. */
public enum Mover {
    LINE,
    COLUMN,
    MOUNTED,
    LIMBERED,
    WAGON,
    LEADER;

    /** Unlimbered guns do not move, but limber at the cost on the limbered row. */
    public static Mover of(Unit unit) {
        if (unit.arm().isStaff()) {
            return LEADER;
        }
        if (unit.arm().isSupply()) {
            return WAGON;
        }
        return switch (unit.formation()) {
            case LINE -> LINE;
            case COLUMN -> COLUMN;
            case MOUNTED -> MOUNTED;
            case LIMBERED, UNLIMBERED -> LIMBERED;
        };
    }
}
