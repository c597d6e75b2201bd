package vedette.api.map;

import java.util.Comparator;

/** The side that two neighbouring hexes share, whichever way it is named. */
public record Hexside(Hex first, Hex second) implements Comparable<Hexside> {
    private static final Comparator<Hexside> ORDER =
            Comparator.comparing(Hexside::first).thenComparing(Hexside::second);

    public Hexside {
        if (first.distanceTo(second) != 1) {
            throw new IllegalArgumentException(first + " and " + second + " are not neighbours");
        }
        if (first.compareTo(second) > 0) {
            Hex lower = second;
            second = first;
            first = lower;
        }
    }

    @Override
    public int compareTo(Hexside other) {
        return ORDER.compare(this, other);
    }
}
