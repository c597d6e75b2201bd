package vedette.options.missionfire;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import vedette.api.BadInput;
import vedette.api.army.Arm;
import vedette.api.army.Force;
import vedette.api.army.OrderOfBattle;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Display;
import vedette.options.shared.Deployments;
import vedette.options.shared.ListSetting;

/** The guns that only headquarters may set firing. */
record Reserve(Set<String> forces) {
    /** They defend themselves with canister, and ask nobody. */
    private static final int OWN_DEFENCE = 2;

    static Reserve of(Scenario scenario, String setting) {
        List<String> named = ListSetting.words(setting).toList();
        for (String force : named) {
            if (scenario.armies().force(force).isEmpty()) {
                throw BadInput.inSetting(
                        FireRequests.ID + ".reserve",
                        "names \"" + force + "\", which is no force in the order of battle.");
            }
        }
        return new Reserve(Set.copyOf(
                named.isEmpty()
                        ? scenario.sides().stream()
                                .flatMap(side -> usual(scenario, side).stream())
                                .toList()
                        : named));
    }

    /** A side's guns that no brigade serves with, or are the army's own; if it has none in the battle, those of its corps. */
    private static List<String> usual(Scenario scenario, Side side) {
        OrderOfBattle armies = scenario.armies();
        List<Force> gunned = Deployments.units(scenario)
                .filter(unit -> unit.side().equals(side.id()) && unit.arm() == Arm.ARTILLERY)
                .flatMap(unit -> armies.force(unit.force()).stream())
                .distinct()
                .toList();
        List<Force> apart = gunned.stream()
                .filter(force -> force.echelon() == Force.Echelon.ARMY
                        || armies.units().stream()
                                .noneMatch(unit -> unit.arm().isBrigade() && armies.isWithin(unit.force(), force.id())))
                .toList();
        return (apart.isEmpty()
                        ? gunned.stream().filter(force -> force.echelon() == Force.Echelon.CORPS)
                        : apart.stream())
                .map(Force::id)
                .toList();
    }

    boolean includes(Unit unit) {
        return unit.isTroops()
                && unit.arm() == Arm.ARTILLERY
                && forces.contains(unit.profile().force());
    }

    Optional<Refusal> objection(Stand firer, Hex target) {
        return includes(firer.unit()) && firer.hex().distanceTo(target) > OWN_DEFENCE
                ? Refusal.of(
                        FireRequests.ID,
                        firer.label() + " is in the reserve. Beyond " + OWN_DEFENCE
                                + " hexes it fires only on a mission from headquarters: request one.")
                : Optional.empty();
    }

    void show(Display display) {
        display.known().units().stream()
                .filter(unit -> unit.isInPlay() && includes(unit))
                .forEach(unit -> display.badge(
                        unit,
                        "reserve",
                        "Res",
                        "Reserve guns: unlimber them in range and sight of a target, and request fire"));
    }
}
