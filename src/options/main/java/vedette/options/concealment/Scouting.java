package vedette.options.concealment;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.army.MoraleState;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.brigade.movement.Ground;
import vedette.brigade.movement.Mover;
import vedette.brigade.movement.Zones;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;

/** At the end of its owner's movement, a marker comes off if enemy cavalry could ride to it on 4 MP. */
final class Scouting {
    private static final Fraction REACH = Fraction.of(4);

    private Scouting() {}

    static void unmask(Play play, Seat mover) {
        Set<Hex> scouted = scoutedAgainst(play, mover.side());
        for (Unit unit : play.units()) {
            if (unit.isOnMap()
                    && unit.seat().equals(mover.id())
                    && Zones.front(unit).stream().anyMatch(scouted::contains)) {
                Markers.force(play, unit, "Cavalry has scouted it.");
            }
        }
    }

    private static Set<Hex> scoutedAgainst(Play play, String side) {
        Ground ground = play.policy(Ground.POLICY);
        Map<Hex, Fraction> costs = new HashMap<>();
        Deque<Hex> open = new ArrayDeque<>();
        for (Stand stand : play.board().stands()) {
            Unit unit = stand.unit();
            if (unit.isTroops()
                    && unit.arm() == Arm.CAVALRY
                    && !unit.side().equals(side)
                    && unit.morale() != MoraleState.ROUTED) {
                costs.put(stand.hex(), Fraction.ZERO);
                open.add(stand.hex());
            }
        }
        for (Hex hex = open.poll(); hex != null; hex = open.poll()) {
            for (Hex next : play.map().neighbours(hex)) {
                Optional<Fraction> cost =
                        ground.passage(Mover.MOUNTED, hex, next).cheapest().map(costs.getOrDefault(hex, REACH)::plus);
                Fraction best = costs.get(next);
                if (cost.isPresent() && !cost.get().exceeds(REACH) && (best == null || best.exceeds(cost.get()))) {
                    costs.put(next, cost.get());
                    open.add(next);
                }
            }
        }
        return costs.keySet();
    }
}
