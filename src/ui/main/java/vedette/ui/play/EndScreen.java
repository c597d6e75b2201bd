package vedette.ui.play;

import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.ui.control.Clock;
import vedette.ui.control.Controls;
import vedette.ui.panel.Ledger;

/** The result, and the whole ledger of victory points. */
final class EndScreen extends StackPane {
    private final Button field;

    EndScreen(Scenario scenario, SeatView view, Runnable lookOverField, Runnable replay, Runnable close) {
        Result result = view.result().orElseThrow();
        field = Controls.button("Look over the field", lookOverField, "primary");
        VBox page = Controls.column(
                "end-page",
                Controls.label(scenario.title() + " · " + Clock.dateAndTime(view.clock()), "muted"),
                Controls.paragraph(result.title(), "result"),
                Controls.paragraph(result.explanation(), "prose"),
                Controls.scrolling(new Ledger(scenario, view.score())),
                Controls.row(
                        "sheet-buttons",
                        Controls.button("Choose another battle", close),
                        Controls.button("Replay the battle", replay),
                        field));
        page.setMaxHeight(USE_PREF_SIZE);
        setId("end");
        getChildren().add(page);
    }

    @Override
    public void requestFocus() {
        field.requestFocus();
    }
}
