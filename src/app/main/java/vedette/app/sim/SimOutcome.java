package vedette.app.sim;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.Force;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.scenario.Victory;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.client.report.MenLost;

/**
 * How one simulated game ended.
 *
 * @param winner a side, or empty for a draw
 * @param casualties men lost in the game, by side
 * @param casualtiesByForce the same, by the id of each corps and division
 * @param shots how often each hex was fired on
 * @param holders for each objective, by name, the side that held it at the end
 * @param taken for each objective that changed hands, by name, the turn in which it first did
 */
public record SimOutcome(
        long seed,
        String title,
        String winner,
        Map<String, Integer> casualties,
        Map<String, Integer> casualtiesByForce,
        int closeCombats,
        Map<String, Double> points,
        Map<Hex, Integer> shots,
        Map<String, String> holders,
        Map<String, LocalDateTime> taken) {

    /** From the umpire's views of a game at its start and at its end. */
    static SimOutcome of(long seed, Scenario scenario, SeatView start, SeatView end, Map<String, LocalDateTime> taken) {
        MenLost before = new MenLost(scenario, start);
        MenLost after = new MenLost(scenario, end);
        Map<String, Integer> casualties = new LinkedHashMap<>();
        Map<String, Double> points = new LinkedHashMap<>();
        for (Side side : scenario.sides()) {
            casualties.put(side.id(), after.bySide(side.id()) - before.bySide(side.id()));
            points.put(side.id(), end.score().total(side.id()).approximate());
        }
        Map<Hex, Integer> shots = facts(end, RuleFact.Fired.class)
                .collect(Collectors.toMap(RuleFact.Fired::at, shot -> 1, Integer::sum, TreeMap::new));
        Map<String, Integer> byForce = new LinkedHashMap<>();
        for (Force force : scenario.armies().forces()) {
            if (force.echelon() != Force.Echelon.ARMY) {
                byForce.put(force.id(), after.byForce(force.id()) - before.byForce(force.id()));
            }
        }
        long closeCombats = facts(end, RuleFact.Attacked.class)
                .filter(attack -> attack.stage() == RuleFact.Attacked.Stage.CLOSES)
                .count();
        Result result = end.result().orElseThrow();
        return new SimOutcome(
                seed,
                result.title(),
                result.winner(),
                casualties,
                byForce,
                (int) closeCombats,
                points,
                shots,
                holders(scenario, end),
                taken);
    }

    private static <F extends RuleFact> Stream<F> facts(SeatView view, Class<F> type) {
        return view.dispatches().stream()
                .flatMap(dispatch -> dispatch.facts().stream())
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** The side that holds each objective, by name. */
    static Map<String, String> holders(Scenario scenario, SeatView view) {
        Map<String, String> holders = new LinkedHashMap<>();
        for (Victory.Objective objective : scenario.victory().objectives()) {
            view.overlays().stream()
                    .filter(overlay -> overlay.kind().equals("objective")
                            && overlay.hexes().contains(objective.hex()))
                    .forEach(overlay -> holders.put(objective.name(), overlay.side()));
        }
        return holders;
    }

    /** The first side's points less the second's, which the levels of victory are set against. */
    double net() {
        List<Double> bySide = List.copyOf(points.values());
        return bySide.get(0) - bySide.get(1);
    }
}
