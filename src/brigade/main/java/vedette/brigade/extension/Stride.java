package vedette.brigade.extension;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.command.Refusal;
import vedette.engine.piece.Unit;

/** One step into a hex, or one change of formation or of width, with what it costs. */
public final class Stride {
    /** A part of the cost: "woods 2". */
    public record Cost(String label, Fraction points) {
        public static Fraction sum(List<Cost> costs) {
            Fraction sum = Fraction.ZERO;
            for (Cost cost : costs) {
                sum = sum.plus(cost.points);
            }
            return sum;
        }
    }

    private final Unit before;
    private final Unit after;
    private final List<Cost> costs;
    private final boolean byRoad;
    private final Optional<Refusal> roadDenied;

    private Stride(Unit before, Unit after, List<Cost> costs, boolean byRoad, Optional<Refusal> roadDenied) {
        this.before = before;
        this.after = after;
        this.costs = List.copyOf(costs);
        this.byRoad = byRoad;
        this.roadDenied = roadDenied;
    }

    public static Stride of(Unit before, Unit after, List<Cost> costs) {
        return new Stride(before, after, costs, false, Optional.empty());
    }

    public Unit before() {
        return before;
    }

    public Unit after() {
        return after;
    }

    public List<Cost> costs() {
        return costs;
    }

    public Fraction cost() {
        return Cost.sum(costs);
    }

    /** Whether the step follows a road, at the road's cost. */
    public boolean byRoad() {
        return byRoad;
    }

    /** Why the step leaves a road that it could otherwise have followed. */
    public Optional<Refusal> roadDenied() {
        return roadDenied;
    }

    /** Whether the unit's own hex changes, or it spreads into one that it did not fill. */
    public boolean entersHex() {
        return !before.isOnMap()
                || !before.hex().equals(after.hex())
                || !before.position().hexes().containsAll(after.position().hexes());
    }

    public Stride alongRoad() {
        return new Stride(before, after, costs, true, roadDenied);
    }

    public Stride deniedRoad(Refusal why) {
        return new Stride(before, after, costs, false, Optional.of(why));
    }

    public Stride leadingTo(Unit changed) {
        return new Stride(before, changed, costs, byRoad, roadDenied);
    }

    public Stride costing(Cost more) {
        return new Stride(
                before, after, Stream.concat(Stream.of(more), costs.stream()).toList(), byRoad, roadDenied);
    }
}
