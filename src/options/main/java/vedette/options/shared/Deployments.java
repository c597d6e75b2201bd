package vedette.options.shared;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.UnitProfile;
import vedette.api.map.Hex;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Who takes part in a scenario, and where reinforcements enter. */
public final class Deployments {
    private Deployments() {}

    /** Those of the order of battle that take part, in its order. */
    public static Stream<UnitProfile> units(Scenario scenario) {
        Set<String> deployed =
                scenario.deployments().stream().map(Deployment::unit).collect(Collectors.toSet());
        return scenario.armies().units().stream().filter(unit -> deployed.contains(unit.id()));
    }

    /** A hex for each of a side's reinforcements that is known. */
    public static Stream<Hex> entryHexes(Situation known, String side) {
        return known.scenario().deployments().stream()
                .filter(entry -> entry.arrival().isPresent())
                .filter(entry -> known.get(Unit.SLICE, entry.unit())
                        .filter(unit -> unit.side().equals(side))
                        .isPresent())
                .map(Deployment::hex);
    }
}
