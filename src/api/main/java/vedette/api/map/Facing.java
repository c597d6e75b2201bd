package vedette.api.map;

import java.util.List;

/** The hex corner that a unit faces, clockwise from the north-east. */
public enum Facing {
    NE,
    E,
    SE,
    SW,
    W,
    NW;

    private static final List<Facing> ALL = List.of(values());

    /** The dot product with itself of the step to the hex beyond a corner. */
    private static final long CORNER_SQUARED = 6;

    /** The corner that points most nearly at a target. */
    public static Facing towards(Hex from, Hex target) {
        Facing best = NE;
        for (Facing facing : ALL) {
            if (facing.lean(from, target) > best.lean(from, target)) {
                best = facing;
            }
        }
        return best;
    }

    /** The two hexes ahead: the left, then the right. */
    public List<Hex> front(Hex from) {
        return List.of(from.neighbour(frontLeft()), from.neighbour(frontLeft().turned(1)));
    }

    /** The way to the side hex on the unit's left. */
    public Direction left() {
        return frontLeft().turned(-1);
    }

    /** The way to the side hex on the unit's right. */
    public Direction right() {
        return frontLeft().turned(2);
    }

    /** Whether a hex lies in the 120° arc ahead, its edges included. */
    public boolean covers(Hex from, Hex target) {
        long lean = lean(from, target);
        // The cosine is at least a half, squared to stay in integers.
        return lean > 0 && 4 * lean * lean >= CORNER_SQUARED * HexLine.dot(from, target, target);
    }

    /** Degrees clockwise from the north. */
    public int bearing() {
        return 30 + 60 * ordinal();
    }

    private Direction frontLeft() {
        return Direction.ALL.get(ordinal());
    }

    /** The dot product of the cube vectors to a target and to the hex beyond this corner. */
    private int lean(Hex from, Hex target) {
        int dq = target.q() - from.q();
        int dr = target.r() - from.r();
        return 3
                * switch (this) {
                    case NE -> -dr;
                    case E -> dq;
                    case SE -> dq + dr;
                    case SW -> dr;
                    case W -> -dq;
                    case NW -> -dq - dr;
                };
    }
}
