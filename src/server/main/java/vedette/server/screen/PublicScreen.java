package vedette.server.screen;

import java.util.List;
import java.util.Optional;
import vedette.api.scenario.Scenario;
import vedette.api.sheet.CardRow;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.client.ClockText;
import vedette.client.PublicSheets;
import vedette.client.Standing;

/**
 * What everyone knows of a game.
 *
 *  @param reveals empty until the end
 */
public record PublicScreen(
        String title,
        String when,
        int turn,
        int turns,
        Optional<CardRow> card,

        Optional<Result> result,

        List<SeatScreen.Sheet> reveals) {

    /** Of the view, which may be any seat's, it takes only what all share. */
    public static PublicScreen of(Scenario scenario, SeatView view) {
        Standing standing = Standing.of(scenario, view);

        return new PublicScreen(
                scenario.title(),
                ClockText.dateAndTime(view.clock()),
                standing.turn(),
                standing.turns(),
                PublicSheets.lastCard(view),
                view.result(),
                view.over()
                        ? PublicSheets.reveals(view).stream()
                                .map(SeatScreen.Sheet::of)
                                .toList()
                        : List.of());
    }
}
