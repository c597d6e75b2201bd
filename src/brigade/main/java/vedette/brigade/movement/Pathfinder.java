package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vedette.api.Fraction;
import vedette.api.army.MoraleState;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Memo;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** Finds where a unit may go in a phase, from its own seat's knowledge. Rulebook: Movement. */
public final class Pathfinder {
    private static final String RULE = "movement";
    private static final Memo<ForUnit, Verdict<Pathfinder>> FINDERS =
            new Memo<>((sitting, key) -> find(sitting, key.unit()));
    private static final Comparator<Route> CHEAPEST = Comparator.comparing(Route::isHazardous)
            .thenComparing(Route::spent)
            .thenComparing(route -> route.unit().hex())
            .thenComparing(route -> route.unit().position().isRoadColumn());

    /** A column on a road and one beside it have different ways on, so each is searched; so is a short cut that does harm. */
    private record Node(Hex hex, boolean onRoad, boolean hazardous) {}

    /** A whole unit is slow to hash. */
    private record ForUnit(Unit unit) {
        @Override
        public int hashCode() {
            return unit.id().hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ForUnit key && key.unit.equals(unit);
        }
    }

    private final Situation known;
    private final MovementPhase phase;

    private final MoveLimit moveLimit;

    public Pathfinder(Situation known, MovementPhase phase) {
        this(known, phase, MoveLimit.NONE);
    }

    private Pathfinder(Situation known, MovementPhase phase, MoveLimit moveLimit) {
        this.moveLimit = moveLimit;
        this.known = known;
        this.phase = phase;
    }

    /** The finder for a move by hand, of a unit that may act in the phase that its seat is in. */
    public static Verdict<Pathfinder> forUnit(Sitting sitting, Unit unit) {
        return sitting.recall(FINDERS, new ForUnit(unit));
    }

    private static Verdict<Pathfinder> find(Sitting sitting, Unit unit) {
        if (!(sitting.decision() instanceof MovementPhase phase)) {
            return Verdict.refuse(
                    RULE, "Units cannot move now. " + sitting.decision().instruction(sitting));
        }
        return Verdict.unless(
                new Pathfinder(sitting, phase).bars(unit),
                () -> Verdict.allow(new Pathfinder(
                        sitting,
                        phase,
                        sitting.contributions(MovementChapter.MOVE_LIMITS).stream()
                                .map(rule -> rule.apply(sitting, unit))
                                .reduce(MoveLimit.NONE, MoveLimit::and))));
    }

    public MovementPhase phase() {
        return phase;
    }

    /** Why a unit may do nothing at all in this phase, if it may not. */
    public Optional<Refusal> bars(Unit unit) {
        if (!unit.isInPlay()) {
            return Refusal.of(
                    "reinforcements",
                    unit.name()
                            + (unit.presence() == Presence.GONE ? " has left the battle." : " has not arrived yet."));
        }
        if (unit.morale() == MoraleState.ROUTED) {
            return Refusal.of("morale", unit.name() + " is routed, and takes no orders until it rallies.");
        }
        String finished = Exertion.of(known, unit).finished();
        if (!finished.isEmpty()) {
            return Refusal.of(RULE, unit.name() + " " + finished + ".");
        }
        return Strides.inaction(known, unit).or(() -> phase.bars(known, unit));
    }

    /** The route one hex longer. */
    public Verdict<Route> step(Route route, Hex to) {
        return Strides.step(known, route.unit(), to).then(stride -> take(route, stride));
    }

    /** The route one stride longer, if the phase allows it and the unit can pay. */
    public Verdict<Route> take(Route route, Stride stride) {
        Unit after = stride.after();
        if (stride.before().morale() == MoraleState.ROUTED) {
            return Verdict.refuse("morale", after.name() + " routs there, and goes no further.");
        }
        if (route.stopped() && stride.entersHex()) {
            return Verdict.refuse(
                    RULE,
                    after.name() + " must stop at "
                            + known.map().label(route.unit().hex()) + ", close to the enemy.");
        }
        Fraction allowance = Strides.allowance(known, stride.before());
        Fraction spent = route.spent().plus(stride.cost());
        // One stride is always possible, so that no unit is ever stuck; but a column must pay to close up.
        boolean first = route.spent().isZero()
                && (stride.byRoad() || stride.before().position().tail().isEmpty());
        if (spent.exceeds(allowance) && !first) {
            return Verdict.refuse(
                    RULE,
                    after.name() + " has " + allowance.minus(route.spent()).max(Fraction.ZERO)
                            + " MP left, and that takes " + stride.cost() + " (" + working(stride) + ").");
        }
        boolean stopped =
                route.stopped() || (stride.entersHex() && (Zones.stop(known, after) || phase.halts(known, after)));
        return Verdict.unless(
                stride.entersHex()
                        ? phase.barsPlace(known, after).or(() -> moveLimit.against(stride))
                        : Optional.empty(),
                () -> Verdict.allow(
                        new Route(after, carried(spent, stride), stopped, Optional.of(new Route.Link(route, stride)))));
    }

    /** The cheapest route to each hex that the unit can reach, by hex. */
    public SortedMap<Hex, Route> reach(Route start) {
        SortedMap<Hex, Route> reached = new TreeMap<>();
        search(start, route -> {
            reached.putIfAbsent(route.unit().hex(), route);
            return false;
        });
        if (start.unit().isOnMap()) {
            reached.remove(start.unit().hex());
        }
        return reached;
    }

    /** Straight into a neighbour where that is allowed, and otherwise by the cheapest route. */
    public Verdict<Route> to(Route start, Hex goal) {
        if (start.isAt(goal)) {
            return Verdict.refuse(
                    RULE, start.unit().name() + " is already at " + known.map().label(goal) + ".");
        }
        boolean adjacent = Strides.exits(known, start.unit()).contains(goal);
        if (adjacent && step(start, goal).allowed().isPresent()) {
            return step(start, goal);
        }
        List<Route> tried = new ArrayList<>(List.of(start));
        return search(start, route -> tried.add(route) && route.isAt(goal))
                .map(Verdict::allow)
                .orElseGet(() -> adjacent ? step(start, goal) : whyNot(tried, goal));
    }

    /** A stride's cost in words: "woods 2 + stream 1". */
    public static String working(Stride stride) {
        return stride.costs().stream()
                .map(cost -> cost.label() + " " + cost.points())
                .collect(Collectors.joining(" + "));
    }

    /** When cavalry mounts or dismounts, the same share of its turn is gone on the new allowance. */
    private Fraction carried(Fraction spent, Stride stride) {
        if (stride.before().formation() == stride.after().formation()) {
            return spent;
        }
        GroundCosts ground = known.policy(GroundCosts.POLICY);
        Fraction before = ground.allowance(Mover.of(stride.before()));
        return spent.times(ground.allowance(Mover.of(stride.after())))
                .times(new Fraction(before.denominator(), before.numerator()));
    }

    private boolean hasRoad(Unit unit, Hex next) {
        return known.policy(GroundCosts.POLICY)
                .passage(Mover.of(unit), unit.hex(), next)
                .road()
                .isPresent();
    }

    /** The refusal that meets the route which came nearest. */
    private Verdict<Route> whyNot(List<Route> tried, Hex goal) {
        Route nearest = Collections.min(
                tried,
                Comparator.comparing((Route route) -> route.unit().hex().distanceTo(goal))
                        .thenComparing(CHEAPEST));
        Hex next = Collections.min(
                Strides.exits(known, nearest.unit()), Comparator.comparing(hex -> hex.distanceTo(goal)));
        Refusal met = step(nearest, next).refusal().orElse(new Refusal(RULE, "There is no way through."));
        String out = nearest.unit().name() + " cannot reach " + known.map().label(goal) + " in this move. ";
        return Verdict.refuse(
                met.rule(),
                nearest.last().isEmpty()
                        ? met.reason()
                        : out + "At " + known.map().label(nearest.unit().hex()) + ": " + met.reason());
    }

    private Optional<Route> search(Route start, Predicate<Route> arrived) {
        PriorityQueue<Route> open = new PriorityQueue<>(CHEAPEST);
        Set<Node> closed = new HashSet<>();
        Fraction allowance = Strides.allowance(known, start.unit());
        open.add(start);
        for (Route route = open.poll(); route != null; route = open.poll()) {
            Unit unit = route.unit();
            if (unit.isOnMap()
                    && !closed.add(new Node(unit.hex(), unit.position().isRoadColumn(), route.isHazardous()))) {
                continue;
            }
            if (route.last().isPresent() && arrived.test(route)) {
                return Optional.of(route);
            }
            if (!route.stopped() && allowance.exceeds(route.spent())) {
                for (Hex next : Strides.exits(known, unit)) {
                    boolean settled = closed.contains(new Node(next, false, route.isHazardous()))
                            && (closed.contains(new Node(next, true, route.isHazardous())) || !hasRoad(unit, next));
                    if (!settled) {
                        step(route, next).allowed().ifPresent(open::add);
                    }
                }
            }
        }
        return Optional.empty();
    }
}
