package vedette.api.army;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fire levels, counted in points: C is 1, B is 2 and A is 4. Rulebook: Units. */
public final class FireLevel {
    public static final int C = 1;
    public static final int B = 2;
    public static final int A = 4;

    private static final int[] LEAST_STRENGTH = {1, 4, 7, 12, 17, 22, 27};
    private static final int[] POINTS = {C, B, A, A + B, 2 * A, 2 * A + B, 3 * A};

    private FireLevel() {}

    /** The points of a brigade with so many strength points left. */
    public static int of(int strength) {
        int points = 0;
        for (int i = 0; i < POINTS.length && strength >= LEAST_STRENGTH[i]; i++) {
            points = POINTS[i];
        }
        return points;
    }

    /** The points of some letters in their usual order, such as "AB". */
    public static Optional<Integer> parse(String letters) {
        return IntStream.rangeClosed(1, 4 * A)
                .filter(points -> letters(points).equalsIgnoreCase(letters))
                .boxed()
                .findFirst();
    }

    /** Points in letters: 6 is "AB". */
    public static String letters(int points) {
        return "A".repeat(points / A) + "B".repeat(points % A / B) + "C".repeat(points % B);
    }

    /** Shares points among the hexes of a line as evenly as whole levels allow, the first hexes first. */
    public static List<Integer> shared(int points, int hexes) {
        List<Integer> shares = new ArrayList<>(Collections.nCopies(hexes, C));
        for (int i = points; i < hexes; i++) {
            shares.set(i, 0);
        }
        int left = points - hexes;
        for (int i = 0; left > 0; i = (i + 1) % hexes) {
            int step = Math.min(left, shares.get(i) == C ? C : B);
            shares.set(i, shares.get(i) + step);
            left -= step;
        }
        return shares;
    }
}
