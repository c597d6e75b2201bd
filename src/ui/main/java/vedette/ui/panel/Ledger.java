package vedette.ui.panel;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.view.Score;
import vedette.ui.control.Controls;
import vedette.ui.seat.Sitting;
import vedette.ui.shell.Sheet;

/** The victory points of each side, line by line. */
public final class Ledger extends HBox {
    public static Sheet sheet(Sitting sitting) {
        Ledger ledger = new Ledger(sitting.scenario(), sitting.view().getValue().score());
        return new Sheet("Victory points that you know of", Controls.scrolling(ledger)).closedBy("Close");
    }

    public Ledger(Scenario scenario, Score score) {
        getStyleClass().add("ledger");
        for (Side side : scenario.sides()) {
            VBox page = Controls.column(
                    "ledger-side",
                    Controls.row(
                            "ledger-total",
                            Controls.label(side.name(), "heading"),
                            Controls.spring(),
                            Controls.figure(score.total(side.id()) + " VP", "heading")));
            score.lines().stream()
                    .filter(line -> line.side().equals(side.id()))
                    .forEach(line -> page.getChildren()
                            .add(Controls.row(
                                    "ledger-line",
                                    Controls.paragraph(line.reason()),
                                    Controls.spring(),
                                    Controls.figure(line.points().toString(), "strong"))));
            if (page.getChildren().size() == 1) {
                page.getChildren().add(Controls.label("No points.", "muted"));
            }
            setHgrow(page, Priority.ALWAYS);
            getChildren().add(page);
        }
    }
}
