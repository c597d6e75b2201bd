package vedette.brigade.march;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Formation;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.movement.Route;
import vedette.brigade.movement.Strides;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Finds how far a marching unit can get in one phase, by what its own seat knows. It moves nothing. */
record MarchPlanner(Situation known, MovementPhase phase, Unit unit, March march) {
    /** A column goes no nearer than this to an identified enemy. */
    private static final int WARY_RANGE = 3;

    /**
     * What a unit can do towards a hex.
     *
     * @param hexes those that it can enter now, in order
     * @param closesUp whether it must first draw in its tail, being too long to leave the road in one move
     * @param last whether it will never get nearer than this
     */
    record Way(List<Hex> hexes, boolean closesUp, boolean last) {}

    /**
     * Finds the way.
     *
     * @param impatient whether to go round whatever stands still in it
     * @param queues whether a unit of its own force that has arrived ends it
     */
    Way towards(Hex target, boolean impatient, boolean queues) {
        Pathfinder finder = new Pathfinder(known, phase);
        GoalDistances goalDistances = GoalDistances.towards(known, unit, target);
        if (goalDistances.from(unit.hex()).isEmpty()) {
            return new Way(List.of(), false, true);
        }
        Route start = Route.start(known, unit);
        Route route = start;
        Optional<Hex> blocked = Optional.empty();
        while (blocked.isEmpty() && !route.isAt(target) && !meetsEnemy(known, route.unit())) {
            Hex next = route.unit().isOnMap()
                    ? goalDistances.next(route.unit().hex())
                    : route.unit().hex();
            Optional<Route> further = finder.step(route, next)
                    .allowed()
                    .filter(step -> step.last().orElseThrow().stride().isUnhindered());
            blocked = further.isPresent() ? Optional.empty() : Optional.of(next);
            route = further.orElse(route);
        }
        boolean obstacle = blocked.isPresent() && isObstacle(route.unit(), blocked.get());
        boolean behindComrade = obstacle && queues && hasArrivedComrade(blocked.orElseThrow());
        if (obstacle && impatient && !behindComrade) {
            route = detour(finder, start, route, goalDistances);
        }
        if (route.last().isPresent()) {
            return HaltingPlaces.applyTo(unit, march) && !unit.arm().isStaff()
                    ? cutShort(finder, route, goalDistances, impatient)
                    : new Way(route.hexes(), false, behindComrade);
        }
        boolean fresh = start.spent().isZero();
        return new Way(
                List.of(),
                fresh && blocked.filter(this::leavesRoad).isPresent(),
                behindComrade || (obstacle && impatient && fresh));
    }

    /** Stops at the last hex of a route in which the unit may halt; or, with none, at the best hex beside it. */
    private Way cutShort(Pathfinder finder, Route whole, GoalDistances goalDistances, boolean impatient) {
        HaltingPlaces places = new HaltingPlaces(known, unit, march);
        Route route = whole;
        while (route.last().isPresent() && !places.allow(route.unit().hex())) {
            route = route.last().get().earlier();
        }
        if (route.last().isEmpty() && impatient && unit.arm().isBrigade()) {
            route = detour(finder, route, route, goalDistances);
        }
        return new Way(
                route.hexes(),
                false,
                route.last().isEmpty() && impatient && route.spent().isZero() && !places.mayOpen());
    }

    /** Whether the next step would harm a line, but not a column. */
    boolean isSaferInColumn(Hex target) {
        Predicate<Unit> harmed = formed -> GoalDistances.towards(known, unit, target)
                .from(unit.hex())
                .flatMap(leg -> Strides.step(known, formed, leg.next()).allowed())
                .filter(stride -> !stride.hazards().isEmpty())
                .isPresent();
        return harmed.test(unit)
                && !harmed.test(unit.with(
                        unit.position().at(unit.hex()).formed(unit.arm().marching())));
    }

    static boolean meetsEnemy(Situation known, Unit unit) {
        return unit.isOnMap()
                && !unit.arm().isStaff()
                && (Zones.touchEnemy(known, unit)
                        || (unit.formation() != Formation.LINE && isNear(known, unit, WARY_RANGE)));
    }

    static boolean isNear(Situation known, Unit unit, int range) {
        return known.contacts().stream()
                .anyMatch(contact -> contact.hex().distanceTo(unit.hex()) <= range
                        && contact.isIdentified()
                        && known.board().areHostile(unit.side(), contact.side()));
    }

    private boolean leavesRoad(Hex next) {
        return Strides.step(known, unit, next)
                .allowed()
                .filter(stride -> !stride.byRoad()
                        && stride.isUnhindered()
                        && phase.barsPlace(known, stride.after()).isEmpty())
                .isPresent();
    }

    /** Whether the way is shut by something that is not about to move on. */
    private boolean isObstacle(Unit halted, Hex hex) {
        boolean shut = Strides.step(known, halted, hex)
                .allowed()
                .filter(Stride::isUnhindered)
                .isEmpty();
        return shut
                && halted.formation() != Formation.UNLIMBERED
                && otherTroopsAt(hex)
                        .noneMatch(other -> March.of(known, other).isPresent()
                                && Exertion.of(known, other).marched());
    }

    private boolean hasArrivedComrade(Hex hex) {
        return otherTroopsAt(hex)
                .anyMatch(other -> other.profile().force().equals(unit.profile().force())
                        && March.of(known, other).isEmpty());
    }

    private Stream<Unit> otherTroopsAt(Hex hex) {
        return known.board().standsAt(hex).stream()
                .map(Stand::unit)
                .filter(other -> other.isTroops() && !other.id().equals(unit.id()));
    }

    private Route detour(Pathfinder finder, Route start, Route direct, GoalDistances goalDistances) {
        Function<Route, Fraction> left =
                route -> goalDistances.left(route.unit().hex()).orElseThrow();
        return finder.reach(start).values().stream()
                .filter(route -> !route.isHazardous()
                        && goalDistances.from(route.unit().hex()).isPresent())
                .filter(route -> !HaltingPlaces.applyTo(unit, march)
                        || unit.arm().isStaff()
                        || new HaltingPlaces(known, unit, march)
                                .allow(route.unit().hex()))
                .filter(route -> route.strides().stream().noneMatch(stride -> meetsEnemy(known, stride.before())))
                .min(Comparator.comparing(left).thenComparing(Route::spent))
                .filter(route -> !direct.unit().isOnMap() || left.apply(direct).exceeds(left.apply(route)))
                .orElse(direct);
    }
}
