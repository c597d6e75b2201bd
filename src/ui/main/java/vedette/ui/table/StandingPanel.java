package vedette.ui.table;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.scenario.Side;
import vedette.api.sheet.TableRow;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;

/** The objectives, to be ticked, and all else that is counted: pools, the clock, the hands and the score. */
final class StandingPanel extends VBox {
    private final TableModel table;

    StandingPanel(TableModel table) {
        this.table = table;
        getStyleClass().add("aid-page");
        table.view()
                .map(view -> List.of(
                        view.rows(TableRow.class).get(0).objectives(), view.tracks(), view.hand(), view.score()))
                .subscribe(any -> show(table.view().getValue()));
    }

    private void show(SeatView view) {
        getChildren().clear();
        part(
                "Objectives",
                view.rows(TableRow.class).get(0).objectives().stream()
                        .map(this::objective)
                        .toList());
        part(
                "Counts",
                view.tracks().stream()
                        .map(track -> line(track.label(), track.value() + " of " + track.limit()))
                        .toList());
        part(
                "Hands",
                view.hand().stream()
                        .map(card -> line(card.name(), "costs " + card.cost()))
                        .toList());
        part(
                "Victory points",
                view.score().lines().stream()
                        .map(points -> line(
                                table.scenario().side(points.side()).name() + ": " + points.reason(),
                                points.points() + " VP"))
                        .toList());
    }

    private void part(String title, List<Node> lines) {
        if (!lines.isEmpty()) {
            getChildren().add(Controls.caption(title));
            getChildren().addAll(lines);
        }
    }

    private static Node line(String words, String figure) {
        return Controls.row(
                "table-line", Controls.paragraph(words), Controls.spring(), Controls.figure(figure, "strong"));
    }

    private Node objective(TableRow.Objective objective) {
        HBox row = Controls.row(
                "table-line", Controls.paragraph(objective.name() + ", " + objective.points()), Controls.spring());
        for (Side side : table.scenario().sides()) {
            CheckBox held = Controls.explained(new CheckBox(side.name()), side.name() + " holds " + objective.name());
            held.setId("holds-" + objective.label() + "-" + side.id());
            held.setMinWidth(USE_PREF_SIZE);
            held.setSelected(objective.holder().equals(side.id()));
            held.setOnAction(event ->
                    table.give(Command.of("objective", objective.label(), held.isSelected() ? side.id() : "nobody")));
            row.getChildren().add(held);
        }
        return row;
    }
}
