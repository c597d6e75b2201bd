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

    /** The corner that points most nearly at a target. */
    public static Facing towards(Hex from, Hex target) {
        Facing best = NE;
        for (Facing facing : values()) {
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
        Hex corner = cornerward(from);
        long lean = lean(from, target);
        // The cosine is at least a half, squared to stay in integers.
        return lean > 0
                && 4 * lean * lean >= (long) HexLine.dot(from, corner, corner) * HexLine.dot(from, target, target);
    }

    /** Degrees clockwise from the north. */
    public int bearing() {
        return 30 + 60 * ordinal();
    }

    private Direction frontLeft() {
        return Direction.ALL.get(ordinal());
    }

    private Hex cornerward(Hex from) {
        return from.neighbour(frontLeft()).neighbour(frontLeft().turned(1));
    }

    private int lean(Hex from, Hex target) {
        return HexLine.dot(from, cornerward(from), target);
    }
}
