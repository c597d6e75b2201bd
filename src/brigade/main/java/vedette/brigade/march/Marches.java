package vedette.brigade.march;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.scenario.Deployment;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Carries out a seat's standing marches, those in front first. Rulebook: Marches. */
public final class Marches {
    private Marches() {}

    /** The wanted units that have a march and may act in a phase. */
    static List<Unit> ready(Situation known, MovementPhase phase, Predicate<Unit> wanted) {
        Pathfinder finder = new Pathfinder(known, phase);
        return known.units().stream()
                .filter(unit -> unit.seat().equals(phase.seat())
                        && March.of(known, unit).isPresent()
                        && wanted.test(unit)
                        && finder.bars(unit).isEmpty())
                .toList();
    }

    /** A second pass lets those go on who were held up by a unit that had not yet moved. */
    public static void carryOut(Play play, MovementPhase phase, Predicate<Unit> wanted) {
        List<String> listed = orderOfMarch(play, ready(play.knownTo(phase.seat()), phase, wanted));
        for (boolean impatient : List.of(false, true)) {
            Situation known = play.knownTo(phase.seat());
            List<Unit> units = new ArrayList<>(ready(known, phase, wanted));
            Map<String, Fraction> left =
                    units.stream().collect(Collectors.toMap(Unit::id, unit -> distanceLeft(known, unit)));
            units.sort(Comparator.comparing((Unit unit) -> unit.arm().isStaff())
                    .thenComparing(unit -> !unit.isOnMap())
                    .thenComparing(unit -> !unit.arm().isBrigade()
                            && HaltingPlaces.applyTo(unit, March.of(known, unit).orElseThrow()))
                    .thenComparing(unit -> left.getOrDefault(unit.id(), Fraction.ZERO))
                    .thenComparing(unit -> listed.indexOf(unit.id())));
            for (Unit planned : units) {
                Unit unit = play.unit(planned.id());
                if ((impatient || !unit.arm().isStaff())
                        && new Pathfinder(play.knownTo(phase.seat()), phase)
                                .bars(unit)
                                .isEmpty()) {
                    March.of(play, unit).ifPresent(march -> new Marcher(play, phase, unit, march).go(impatient));
                }
            }
        }
    }

    /** Units go in the scenario's order. A dummy takes a place among them by a secret lot, or its turn would give it away. */
    private static List<String> orderOfMarch(Play play, List<Unit> units) {
        Set<String> real = units.stream().map(Unit::id).collect(Collectors.toSet());
        List<String> order = new ArrayList<>(play.scenario().deployments().stream()
                .map(Deployment::unit)
                .filter(real::contains)
                .toList());
        for (Unit unit : units) {
            if (!order.contains(unit.id())) {
                order.add(
                        unit.decoy() ? play.roll(order.size() + 1, "march-order", unit.id(), Audience.UMPIRE) - 1 : 0,
                        unit.id());
            }
        }
        return order;
    }

    private static Fraction distanceLeft(Situation known, Unit unit) {
        if (!unit.isOnMap() || unit.arm().isStaff()) {
            return Fraction.ZERO;
        }
        return GoalDistances.towards(
                        known, unit, March.of(known, unit).orElseThrow().post())
                .from(unit.hex())
                .map(GoalDistances.Leg::left)
                .orElse(Fraction.ZERO);
    }
}
