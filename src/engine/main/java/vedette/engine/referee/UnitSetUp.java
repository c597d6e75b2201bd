package vedette.engine.referee;

import vedette.api.BadInput;
import vedette.api.army.UnitProfile;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.engine.journal.GameState;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Position;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Engine;

/** Sets a scenario's clock and units out for a new game. */
final class UnitSetUp {
    private UnitSetUp() {}

    static void setUp(RecordingPlay play) {
        Scenario scenario = play.scenario();
        play.publish(GameState.CLOCK, scenario.timetable().start());
        scenario.deployments().forEach(deployment -> play.update(deployed(scenario, deployment)));
        play.contributions(Engine.CASTING).forEach(change -> change.accept(play));
        play.contributions(Engine.OPENING).forEach(reaction -> reaction.accept(play));
    }

    private static Unit deployed(Scenario scenario, Deployment deployment) {
        UnitProfile profile = scenario.armies().units().stream()
                .filter(unit -> unit.id().equals(deployment.unit()))
                .findFirst()
                .orElseThrow(() -> new BadInput("The order of battle has no unit " + deployment.unit() + "."));
        return new Unit(
                profile,
                scenario.commanderOf(profile.force()).id(),
                false,
                deployment.arrival().isPresent() ? Presence.EXPECTED : Presence.ON_MAP,
                new Position(deployment.hexes(), deployment.formation(), deployment.facing(), 0),
                Condition.FRESH
                        .plusCasualties(deployment.casualties())
                        .plusStragglers(deployment.stragglers())
                        .withMorale(deployment.morale()));
    }
}
