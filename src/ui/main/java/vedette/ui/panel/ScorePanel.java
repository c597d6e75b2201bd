package vedette.ui.panel;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.view.Score;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.DialogPage;

/** The victory points of each side, line by line. Of many sides, only those that have scored are listed. */
public final class ScorePanel extends GridPane {
    private static final int ACROSS = 2;

    private ScorePanel(Scenario scenario, Score score) {
        getStyleClass().add("ledger");
        List<Side> sides = scenario.sides().stream()
                .filter(side ->
                        scenario.sides().size() <= ACROSS || !lines(score, side).isEmpty())
                .toList();
        for (int column = 0; column < ACROSS; column++) {
            ColumnConstraints half = new ColumnConstraints();
            half.setPercentWidth(100.0 / ACROSS);
            getColumnConstraints().add(half);
        }
        for (int place = 0; place < sides.size(); place++) {
            add(page(score, sides.get(place)), place % ACROSS, place / ACROSS);
        }
        if (sides.isEmpty()) {
            add(Controls.label("No points.", "muted"), 0, 0);
        }
    }

    public static DialogPage sheet(SeatModel seatModel) {
        return new DialogPage(
                        "Victory points that you know of",
                        Controls.scrolling(underLadder(
                                seatModel.scenario(), seatModel.view().getValue())))
                .closedBy("Close");
    }

    /** The ladder of results, and the ledger below it. */
    public static Node underLadder(Scenario scenario, SeatView view) {
        return Controls.column("standing", new ResultLadder(scenario, view), new ScorePanel(scenario, view.score()));
    }

    private static Node page(Score score, Side side) {
        VBox page = Controls.column(
                "ledger-side",
                Controls.row(
                        "ledger-total",
                        Controls.label(side.name(), "heading"),
                        Controls.spring(),
                        Controls.figure(score.total(side.id()) + " VP", "heading")));
        lines(score, side)
                .forEach(line -> page.getChildren()
                        .add(Controls.row(
                                "ledger-line",
                                Controls.paragraph(line.reason()),
                                Controls.spring(),
                                Controls.figure(line.points().toString(), "strong"))));
        if (page.getChildren().size() == 1) {
            page.getChildren().add(Controls.label("No points.", "muted"));
        }
        return page;
    }

    private static List<Score.Line> lines(Score score, Side side) {
        return score.lines().stream()
                .filter(line -> line.side().equals(side.id()))
                .toList();
    }
}
