package vedette.brigade.march;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.Mover;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;

/** The best way to a goal from anywhere, over the ground alone. It is searched only as far as it is asked about. */
public final class GoalDistances {
    /** Remembers the searches of one game, since a march asks the same questions turn after turn. */
    static final Policy<Memory> MEMORY = new Policy<>("bearings");

    private static final int MOST_REMEMBERED = 256;

    /** Leaving a road also means closing up, so a column is steered along roads a little longer than they save. */
    private static final Fraction OFF_ROAD = Fraction.HALF;

    /** A train is led across country too, but so dearly that it stops at the nearest point of its road. */
    private static final Fraction OFF_ROAD_FOR_A_TRAIN = Fraction.of(100);

    private record Query(Mover mover, boolean roadsOnly, Fraction offRoad, Hex goal) {}

    /** What is left to pay from a hex, and the hex to step to. */
    record Leg(Hex from, Fraction left, Hex next) {}

    /** The searches made so far. They change no answer, only how soon it comes. */
    static final class Memory {
        private final Map<Query, GoalDistances> searches = new ConcurrentHashMap<>();
    }

    private final BattleMap map;
    private final GroundCosts ground;
    private final Query query;
    /** In the order found, which is the cheapest first. */
    private final Map<Hex, Leg> legs = new LinkedHashMap<>();

    private final PriorityQueue<Leg> open = new PriorityQueue<>(
            Comparator.comparing(Leg::left).thenComparing(Leg::from).thenComparing(Leg::next));

    private final Map<Fraction, List<Hex>> circles = new HashMap<>();

    private GoalDistances(Situation situation, Query query) {
        map = situation.map();
        ground = situation.policy(GroundCosts.POLICY);
        this.query = query;
        open.add(new Leg(query.goal(), Fraction.ZERO, query.goal()));
    }

    static GoalDistances towards(Situation situation, Unit unit, Hex goal) {
        Mover mover = Mover.of(unit);
        boolean train = unit.arm() == Arm.TRAIN;
        Fraction offRoad = train ? OFF_ROAD_FOR_A_TRAIN : mover == Mover.LINE ? Fraction.ZERO : OFF_ROAD;
        return of(situation, new Query(mover, train, offRoad, goal));
    }

    /** The ways that a leader or a courier would take, at exactly what they cost him. */
    public static GoalDistances forRider(Situation situation, Hex goal) {
        return of(situation, new Query(Mover.LEADER, false, Fraction.ZERO, goal));
    }

    private static GoalDistances of(Situation situation, Query query) {
        Map<Query, GoalDistances> searches = situation.policy(MEMORY).searches;
        if (searches.size() > MOST_REMEMBERED) {
            searches.clear();
        }
        return searches.computeIfAbsent(query, key -> new GoalDistances(situation, query));
    }

    /** What is left to pay from a hex; empty if there is no way from it. */
    public Optional<Fraction> left(Hex hex) {
        return from(hex).map(Leg::left);
    }

    /** The hex to step to from one that has a way. */
    public Hex next(Hex hex) {
        return from(hex).orElseThrow().next();
    }

    public synchronized boolean isWithin(Hex hex, Fraction most) {
        searchAsFarAs(most);
        Leg leg = legs.get(hex);
        return leg != null && !leg.left().exceeds(most);
    }

    /** The hexes from which the goal costs no more than so much, in order. */
    public synchronized List<Hex> within(Fraction most) {
        searchAsFarAs(most);
        return circles.computeIfAbsent(
                most,
                key -> legs.values().stream()
                        .takeWhile(leg -> !leg.left().exceeds(most))
                        .map(Leg::from)
                        .sorted()
                        .toList());
    }

    /** Empty if there is no way from the hex. */
    synchronized Optional<Leg> from(Hex hex) {
        while (!legs.containsKey(hex) && !open.isEmpty()) {
            settleNearest();
        }
        return Optional.ofNullable(legs.get(hex));
    }

    private void searchAsFarAs(Fraction most) {
        while (!open.isEmpty() && !open.element().left().exceeds(most)) {
            settleNearest();
        }
    }

    private void settleNearest() {
        Leg leg = open.remove();
        if (legs.putIfAbsent(leg.from(), leg) == null) {
            for (Hex before : map.neighbours(leg.from())) {
                if (!legs.containsKey(before)) {
                    cost(before, leg.from())
                            .ifPresent(
                                    cost -> open.add(new Leg(before, leg.left().plus(cost), leg.from())));
                }
            }
        }
    }

    private Optional<Fraction> cost(Hex from, Hex to) {
        GroundCosts.Passage passage = ground.passage(query.mover(), from, to);
        return (query.roadsOnly() ? passage.road() : passage.usefulRoad())
                .map(Stride.Cost::points)
                .or(() -> passage.acrossCost().map(query.offRoad()::plus));
    }
}
