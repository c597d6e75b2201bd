package vedette.api.map;

import java.util.List;

/** The way through one of a hex's six sides, clockwise from the north. */
public enum Direction {
    N(0, -1),
    NE(1, -1),
    SE(1, 0),
    S(0, 1),
    SW(-1, 1),
    NW(-1, 0);

    public static final List<Direction> ALL = List.of(values());

    private final int dq;
    private final int dr;

    Direction(int dq, int dr) {
        this.dq = dq;
        this.dr = dr;
    }

    /** The way from a hex to one of its neighbours. */
    public static Direction between(Hex from, Hex to) {
        for (Direction direction : ALL) {
            if (to.q() - from.q() == direction.dq && to.r() - from.r() == direction.dr) {
                return direction;
            }
        }
        throw new IllegalArgumentException(from + " and " + to + " are not neighbours");
    }

    int dq() {
        return dq;
    }

    int dr() {
        return dr;
    }

    /** The direction so many sixths of a circle clockwise from this one. */
    public Direction turned(int sixths) {
        return ALL.get(Math.floorMod(ordinal() + sixths, ALL.size()));
    }
}
