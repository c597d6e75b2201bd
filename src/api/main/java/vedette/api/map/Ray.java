package vedette.api.map;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link HexLine} from the origin, as plain numbers. The short ones are made once. */
final class Ray {
    static final int REMEMBERED_RANGE = 32;
    private static final int SPAN = 2 * REMEMBERED_RANGE + 1;

    /** A race only makes the same ray twice. */
    private static final @Nullable Ray[] REMEMBERED = new Ray[SPAN * SPAN];

    /** For each stretch: how far along it is, then the axial offsets of its two hexes, which are one where it crosses. */
    private static final int FIELDS = 5;

    private final List<HexLine.Crossing> crossings;
    private final int[] numbers;
    private final int length;

    private Ray(Hex end) {
        crossings = HexLine.trace(end);
        length = HexLine.length(Hex.axial(0, 0), end);
        numbers = crossings.stream()
                .flatMapToInt(crossing -> {
                    Hex one = crossing.hexes().get(0);
                    Hex other = crossing.hexes().get(crossing.hexes().size() - 1);
                    return IntStream.of(crossing.along(), one.q(), one.r(), other.q(), other.r());
                })
                .toArray();
    }

    static Ray between(Hex from, Hex to) {
        return to(to.q() - from.q(), to.r() - from.r());
    }

    static Ray to(int dq, int dr) {
        if (Math.abs(dq) > REMEMBERED_RANGE || Math.abs(dr) > REMEMBERED_RANGE) {
            return new Ray(Hex.axial(dq, dr));
        }
        int slot = (dq + REMEMBERED_RANGE) * SPAN + dr + REMEMBERED_RANGE;
        Ray ray = REMEMBERED[slot];
        if (ray == null) {
            ray = new Ray(Hex.axial(dq, dr));
            REMEMBERED[slot] = ray;
        }
        return ray;
    }

    List<HexLine.Crossing> crossings() {
        return crossings;
    }

    int stretches() {
        return numbers.length / FIELDS;
    }

    /** Where one of a stretch's two hexes lies from the origin, in an array whose columns are so long. */
    int offset(int stretch, int side, int stride) {
        int at = stretch * FIELDS + 1 + 2 * side;
        return numbers[at] * stride + numbers[at + 1];
    }

    /** How high a line between eyes half a level above two levels is at a stretch, in half levels times its length. */
    int height(int stretch, int start, int end) {
        return (2 * start + 1) * length + 2 * (end - start) * numbers[stretch * FIELDS];
    }

    /** Whether a level stands above such a height. */
    boolean rises(int level, int height) {
        return 2 * level * length > height;
    }
}
