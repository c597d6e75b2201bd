package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.map.Facing;
import vedette.brigade.extension.Stride;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;

/** What a move would cost, what to beware of on the way, and what the unit could do from where it ends. */
final class MovePreview {
    private MovePreview() {}

    static Preview of(Sitting sitting, Unit unit, Route route, Optional<Facing> facing) {
        List<Preview.Waypoint> path = new ArrayList<>();
        Map<String, Fraction> costs = new LinkedHashMap<>();
        Set<String> warnings = new LinkedHashSet<>();
        Fraction spent = Fraction.ZERO;
        for (Stride stride : route.strides()) {
            spent = spent.plus(stride.cost());
            path.add(new Preview.Waypoint(stride.after().hex(), spent));
            stride.costs().forEach(cost -> costs.merge(cost.label(), cost.points(), Fraction::plus));
            stride.roadDenied().ifPresent(why -> warnings.add(why.reason()));
            stride.hazards().forEach(hazard -> warnings.add(hazard.text()));
            if (Zones.front(stride.after()).stream()
                    .flatMap(hex -> sitting.board().enemiesTouching(unit.side(), hex).stream())
                    .anyMatch(enemy -> enemy.pose().isEmpty())) {
                warnings.add(
                        unit.decoy()
                                ? "A dummy next to the enemy is lost."
                                : "Passes next to a marker: it may be stopped, and cannot be undone.");
            }
        }
        if (Zones.stop(sitting, route.unit()) && !FreeLeaders.include(sitting, unit)) {
            warnings.add("Ends in an enemy zone of control.");
        }
        sitting.contributions(MovementChapter.CAUTIONS)
                .forEach(caution -> caution.apply(sitting, route).ifPresent(warnings::add));
        List<Reason> reasons = new ArrayList<>();
        costs.forEach((label, points) -> reasons.add(new Reason(Names.capitalised(label), points + " MP")));
        reasons.add(new Reason(
                "Spent in this turn", route.spent() + " of " + Strides.allowance(sitting, route.unit()) + " MP"));
        Unit arrived = route.unit();
        if (!arrived.position().isExtended()) {
            arrived = arrived.with(arrived.position().turned(facing.orElse(Turning.toTheEnemy(sitting, arrived))));
        }
        Preview preview = new Preview(
                unit.name() + " to " + sitting.map().describe(arrived.hex()),
                reasons,
                path,
                List.of(),
                List.copyOf(warnings));
        for (MovementChapter.Prospect prospect : sitting.contributions(MovementChapter.PROSPECTS)) {
            preview = prospect.add(sitting, arrived, preview);
        }
        List<Unit> steps = Stream.concat(
                        route.strides().stream()
                                .limit(Math.max(0, route.strides().size() - 1))
                                .map(Stride::after),
                        Stream.of(arrived))
                .toList();
        for (MovementChapter.Danger danger : sitting.contributions(MovementChapter.DANGERS)) {
            preview = danger.add(preview, sitting, steps);
        }
        return preview;
    }
}
