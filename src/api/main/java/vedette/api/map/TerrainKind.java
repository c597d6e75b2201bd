package vedette.api.map;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.Fraction;

/**
 * A kind of hex or of hexside, with all that rules and painters need to know of it. Rulebook: Terrain.
 *
 * @param id lower-case words with hyphens between them
 * @param sign what stands for a hex of it in a map's file; empty for a hexside
 * @param like the usual terrain that it counts as, for whatever it does not say itself
 * @param costs by a row of the movement table; one that is left out pays as for {@code like}, or nothing at a hexside
 * @param height how many levels it stands above the ground
 * @param closed whether it hides those inside
 */
public record TerrainKind(
        String id,
        String sign,
        Terrain like,
        Map<String, Cost> costs,
        int height,
        boolean closed,
        Cover cover,
        Look look) {

    /** The rows of the movement table. */
    public static final List<String> MOVERS = List.of("line", "column", "mounted", "limbered", "wagon", "leader");

    /** Movement points; empty where the way is barred. */
    public record Cost(Optional<Fraction> points) {

        public static final Cost BARRED = new Cost(Optional.empty());

        /** Reads a number under 100, or "no". */
        public static Optional<Cost> parse(String text, boolean mayBeFree) {
            return text.equalsIgnoreCase("no")
                    ? Optional.of(BARRED)
                    : Fraction.parse(text)
                            .filter(points -> points.floor() < 100
                                    && !Fraction.ZERO.exceeds(points)
                                    && 12 % points.denominator() == 0)
                            .filter(points -> mayBeFree || !points.isZero())
                            .map(points -> new Cost(Optional.of(points)));
        }

        @Override
        public String toString() {
            return points.map(Fraction::toString).orElse("no");
        }
    }

    /** What a unit in it or behind it gains: columns left on the fire table, and rows better on the morale table. */
    public record Cover(int columns, int rows) {

        public static final Cover NONE = new Cover(0, 0);
    }

    /** How it is drawn. The colour is RGB. */
    public record Look(Motif motif, int colour) {}

    /** The marks that it is drawn with. Water along a hexside can be forded. */
    public enum Motif {
        PLAIN,
        REEDS,
        CROPS,
        ROCKS,
        HATCHING,
        WATER,
        WALL,
        TEETH,
        FENCE;

        public boolean suits(boolean hexside) {
            return hexside ? compareTo(WATER) >= 0 : compareTo(WATER) <= 0;
        }
    }

    public TerrainKind {
        costs = Map.copyOf(costs);
    }

    public boolean isHexside() {
        return sign.isEmpty();
    }

    /** As a sentence spells it: "stone wall". */
    public String words() {
        return id.replace('-', ' ');
    }

    public boolean bars(String mover) {
        return Cost.BARRED.equals(costs.get(mover));
    }
}
