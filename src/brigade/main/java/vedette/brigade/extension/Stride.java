package vedette.brigade.extension;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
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

    private final List<Hazard> hazards;

    private Stride(
            Unit before,
            Unit after,
            List<Cost> costs,
            boolean byRoad,
            Optional<Refusal> roadDenied,
            List<Hazard> hazards) {
        this.hazards = hazards;
        this.before = before;
        this.after = after;
        this.costs = List.copyOf(costs);
        this.byRoad = byRoad;
        this.roadDenied = roadDenied;
    }

    public static Stride of(Unit before, Unit after, List<Cost> costs) {
        return new Stride(before, after, costs, false, Optional.empty(), List.of());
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

    /** The hexes that the unit did not fill before. */
    public List<Hex> newHexes() {
        return after.position().hexes().stream()
                .filter(hex -> !before.isOnMap() || !before.position().hexes().contains(hex))
                .toList();
    }

    /** The harm that the unit does itself. A way without any is always preferred. */
    public List<Hazard> hazards() {
        return hazards;
    }

    /** Whether a standing march would take it unasked. */
    public boolean isUnhindered() {
        return roadDenied.isEmpty() && hazards.isEmpty();
    }

    public Stride risking(Hazard hazard) {
        return new Stride(
                before,
                after,
                costs,
                byRoad,
                roadDenied,
                Stream.concat(hazards.stream(), Stream.of(hazard)).toList());
    }

    public Stride alongRoad() {
        return new Stride(before, after, costs, true, roadDenied, hazards);
    }

    public Stride deniedRoad(Refusal why) {
        return new Stride(before, after, costs, false, Optional.of(why), hazards);
    }

    public Stride leadingTo(Unit changed) {
        return new Stride(before, changed, costs, byRoad, roadDenied, hazards);
    }

    public Stride costing(Cost more) {
        return new Stride(
                before, after, Stream.concat(Stream.of(more), costs.stream()).toList(), byRoad, roadDenied, hazards);
    }
}
