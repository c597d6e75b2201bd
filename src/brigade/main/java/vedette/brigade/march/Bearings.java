package vedette.brigade.march;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.Ground;
import vedette.brigade.movement.Mover;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;

/** The best way to a goal from anywhere, over the ground alone. It is worked out once for each mover and goal. */
final class Bearings {
    static final Policy<Bearings> POLICY = new Policy<>("bearings");

    private static final int MOST_REMEMBERED = 128;

    /** Leaving a road also means closing up, so a column is steered along roads a little longer than they save. */
    private static final Fraction OFF_ROAD = Fraction.HALF;

    private record Quest(Mover mover, boolean roadsOnly, Hex goal) {}

    /** What is left to pay from a hex, and the hex to step to. */
    record Leg(Hex from, Fraction left, Hex next) {}

    private final Map<Quest, Map<Hex, Leg>> remembered = new ConcurrentHashMap<>();

    /** The legs from each hex that has a way to the goal. */
    Map<Hex, Leg> towards(Situation situation, Unit unit, Hex goal) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(
                new Quest(Mover.of(unit), unit.arm() == Arm.TRAIN, goal), quest -> survey(situation, quest));
    }

    private static Map<Hex, Leg> survey(Situation situation, Quest quest) {
        Ground ground = situation.policy(Ground.POLICY);
        Map<Hex, Leg> legs = new HashMap<>();
        PriorityQueue<Leg> open = new PriorityQueue<>(
                Comparator.comparing(Leg::left).thenComparing(Leg::from).thenComparing(Leg::next));
        open.add(new Leg(quest.goal(), Fraction.ZERO, quest.goal()));
        for (Leg leg = open.poll(); leg != null; leg = open.poll()) {
            if (legs.putIfAbsent(leg.from(), leg) != null) {
                continue;
            }
            for (Hex before : situation.map().neighbours(leg.from())) {
                Optional<Fraction> cost = legs.containsKey(before)
                        ? Optional.empty()
                        : cost(ground.passage(quest.mover(), before, leg.from()), quest);
                if (cost.isPresent()) {
                    open.add(new Leg(before, leg.left().plus(cost.get()), leg.from()));
                }
            }
        }
        return legs;
    }

    /** A train is led across country too, but so dearly that it stops at the nearest point of its road. */
    private static Optional<Fraction> cost(Ground.Passage passage, Quest quest) {
        Fraction extra = quest.roadsOnly() ? Fraction.of(100) : quest.mover() == Mover.LINE ? Fraction.ZERO : OFF_ROAD;
        return (quest.roadsOnly() ? passage.road() : passage.usefulRoad())
                .map(Stride.Cost::points)
                .or(() -> passage.acrossCost().map(extra::plus));
    }
}
