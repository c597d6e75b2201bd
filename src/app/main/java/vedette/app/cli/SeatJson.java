package vedette.app.cli;

import java.util.List;
import vedette.api.command.Dispatch;
import vedette.api.play.SeatSession;
import vedette.api.view.SeatView;
import vedette.client.LogComparison;
import vedette.client.Standing;
import vedette.client.ViewJson;
import vedette.content.json.JsonObject;
import vedette.host.export.text.AvailableCommands;
import vedette.host.game.HostedGame;
import vedette.host.game.Refused;

/** The JSON of {@code view} and {@code do}, which a hosted seat is sent too. */
final class SeatJson {
    private SeatJson() {}

    static JsonObject view(HostedGame game, SeatSession session, List<String> seatsHeld) {
        return new JsonObject()
                .with("scenario", session.scenario().id())
                .withAll(ViewJson.of(session.view(), session.scenario().map()))
                .with(
                        "victory",
                        ViewJson.of(
                                Standing.of(session.scenario(), session.view()),
                                session.scenario().map()))
                .with("seatsHeld", seatsHeld)
                .with("actions", AvailableCommands.of(session))
                .with("missingRules", game.missingRules());
    }

    static JsonObject refused(Refused refused) {
        return new JsonObject()
                .with("played", false)
                .with("command", refused.command())
                .with("rule", refused.refusal().rule())
                .with("reason", refused.refusal().reason());
    }

    static JsonObject played(HostedGame game, SeatView view, List<Dispatch> before, ComputerTurn turn) {
        return turn.addTo(GameStatus.of(view).json())
                .with("played", true)
                .with(
                        "dispatches",
                        ViewJson.of(news(view, before), game.scenario().map()));
    }

    /** The dispatches that an earlier log did not have. */
    static List<Dispatch> news(SeatView view, List<Dispatch> before) {
        return view.dispatches()
                .subList(
                        LogComparison.inCommon(before, view.dispatches()),
                        view.dispatches().size());
    }
}
