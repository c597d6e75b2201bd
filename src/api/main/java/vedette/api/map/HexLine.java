package vedette.api.map;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The hexes that the line between two hex centres passes, found in exact integer arithmetic. */
public final class HexLine {

    private static final Hex ORIGIN = Hex.axial(0, 0);

    /** A hex's corners on a lattice where a centre is at (3q, 2r + q). */
    private static final int[][] CORNERS = {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}};

    /**
     * One stretch of the line.
     *
     * @param hexes the hex whose inside it crosses, or the two whose common side it follows
     * @param along how far along the line their centres lie, out of {@link #length}
     */
    public record Crossing(List<Hex> hexes, int along) {}

    private HexLine() {}

    /** The stretches between the two ends, nearest first. A hex touched only at a corner is left out. */
    public static List<Crossing> between(Hex from, Hex to) {
        return Ray.between(from, to).crossings().stream()
                .map(crossing -> new Crossing(
                        crossing.hexes().stream()
                                .map(offset -> from.shifted(offset.q(), offset.r()))
                                .toList(),
                        crossing.along()))
                .toList();
    }

    /** The hexes whose inside the line crosses, nearest first, with the ends left out. */
    public static List<Hex> through(Hex from, Hex to) {
        return between(from, to).stream()
                .filter(crossing -> crossing.hexes().size() == 1)
                .map(crossing -> crossing.hexes().get(0))
                .toList();
    }

    /** The whole line, in the measure of {@link Crossing#along}. */
    public static int length(Hex from, Hex to) {
        return dot(from, to, to);
    }

    /** The dot product of the cube vectors from an origin to two hexes. */
    static int dot(Hex origin, Hex a, Hex b) {
        int aq = a.q() - origin.q();
        int ar = a.r() - origin.r();
        int bq = b.q() - origin.q();
        int br = b.r() - origin.r();
        return aq * bq + ar * br + (aq + ar) * (bq + br);
    }

    /** The line from axial (0, 0) to a hex. */
    static List<Crossing> trace(Hex end) {
        SortedMap<Integer, List<Hex>> byDistance = new TreeMap<>();
        // In each column, the line meets only hexes that are within a few rows of it.
        int slack = 2 + Math.abs(end.r()) / Math.max(1, Math.abs(end.q()));
        for (int q = Math.min(0, end.q()) - 1; q <= Math.max(0, end.q()) + 1; q++) {
            int middle = end.q() == 0 ? 0 : end.r() * q / end.q();
            for (int r = middle - slack; r <= middle + slack; r++) {
                Hex hex = Hex.axial(q, r);
                int along = dot(ORIGIN, end, hex);
                if (along > 0 && along < length(ORIGIN, end) && meets(end, hex)) {
                    byDistance.computeIfAbsent(along, key -> new ArrayList<>()).add(hex);
                }
            }
        }
        return byDistance.entrySet().stream()
                .map(entry -> new Crossing(List.copyOf(entry.getValue()), entry.getKey()))
                .toList();
    }

    /** Whether the line has corners of the hex on both sides of it, or runs through two of them. */
    private static boolean meets(Hex end, Hex hex) {
        int[] bySide = cornersBySide(end, hex);
        return (bySide[0] > 0 && bySide[2] > 0) || bySide[1] == 2;
    }

    /** Whether the line from axial (0, 0), drawn on without end, crosses the inside of a hex. */
    static boolean crosses(Hex end, Hex hex) {
        int[] bySide = cornersBySide(end, hex);
        return bySide[0] > 0 && bySide[2] > 0;
    }

    private static int[] cornersBySide(Hex end, Hex hex) {
        int[] bySide = new int[3];
        for (int[] corner : CORNERS) {
            int x = 3 * hex.q() + corner[0];
            int y = 2 * hex.r() + hex.q() + corner[1];
            bySide[1 + Integer.signum(3 * end.q() * y - (2 * end.r() + end.q()) * x)]++;
        }
        return bySide;
    }
}
