package vedette.ui.play;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.view.LogSheet;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.ui.control.Clock;
import vedette.ui.control.Controls;
import vedette.ui.panel.Ledger;
import vedette.ui.papers.Papers;

/** The result, whatever the rules reveal at the end, and the whole ledger of victory points. */
final class EndScreen extends StackPane {
    private final Button main;

    EndScreen(Scenario scenario, SeatView view, Runnable lookOverField, Runnable replay, Runnable close) {
        Result result = view.result().orElseThrow();
        List<LogSheet> reveals = Papers.reveals(view);
        VBox body = Controls.column("end-body");
        reveals.forEach(sheet -> body.getChildren()
                .add(Controls.column("reveal", Controls.label(sheet.title(), "heading"), Papers.table(sheet))));
        if (reveals.isEmpty() || !view.score().lines().isEmpty()) {
            body.getChildren().add(new Ledger(scenario, view.score()));
        }
        main = Controls.button("Replay the battle", replay, "primary");
        VBox page = Controls.column(
                "end-page",
                Controls.label(scenario.title() + " · " + Clock.dateAndTime(view.clock()), "muted"),
                Controls.paragraph(result.title(), "result"),
                Controls.paragraph(result.explanation(), "prose"),
                Controls.scrolling(body),
                Controls.row(
                        "sheet-buttons",
                        Controls.button("Choose another battle", close),
                        Controls.button("Look over the field", lookOverField),
                        main));
        Controls.state(page, "revealing", !reveals.isEmpty());
        page.setMaxHeight(USE_PREF_SIZE);
        setId("end");
        getChildren().add(page);
    }

    @Override
    public void requestFocus() {
        main.requestFocus();
    }
}
