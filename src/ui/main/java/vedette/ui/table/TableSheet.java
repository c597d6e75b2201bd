package vedette.ui.table;

import java.util.Comparator;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Side;
import vedette.api.view.RosterSheet;
import vedette.api.view.SeatView;
import vedette.client.BoxClicks;
import vedette.ui.control.BadgePill;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.panel.RosterRow;
import vedette.ui.panel.TallyLine;

/** One side's roster, on which a click crosses a box. */
final class TableSheet extends BorderPane {
    private static final double BOX_SCALE = 1.5;

    private final TableModel table;
    private final Side side;
    private final Label total = Controls.figure("", "strong");
    private final VBox sheet = Controls.column("roster-sheet");

    /** Only what has changed is made again, which also leaves the keyboard where it was. */
    private final KeptChildren<RosterSheet.Section, Node> sections =
            new KeptChildren<>(sheet.getChildren(), this::section);

    private String focused = "";

    TableSheet(TableModel table, Side side, String colour) {
        this.table = table;
        this.side = side;
        getStyleClass().add("table-sheet");
        HBox head = Controls.row("side-head", Controls.label(side.name(), "heading"), Controls.spring(), total);
        head.setStyle("-side-face: " + colour + ";");
        setTop(head);
        setCenter(Controls.scrolling(sheet));
        table.view().subscribe(this::show);
    }

    /** Those who are still to come are listed last. */
    private void show(SeatView view) {
        total.setText(view.score().total(side.id()) + " VP");
        List<RosterSheet.Section> own = view.rosters().stream()
                .filter(roster -> roster.side().equals(side.id()))
                .flatMap(roster -> roster.sections().stream())
                .sorted(Comparator.comparing(
                        section -> section.rows().stream().noneMatch(row -> row.takesPart() || row.casualties() > 0)))
                .toList();
        sections.show(own);
        focused = "";
    }

    private Node section(RosterSheet.Section section) {
        HBox head = Controls.row("table-force", Controls.label(section.name(), "force-name"), Controls.spring());
        section.badges().forEach(badge -> head.getChildren().add(new BadgePill(badge)));
        VBox body = Controls.column("section-body", head);
        if (section.wreckedAt() > 0) {
            body.getChildren().add(TallyLine.wreckage(section));
        }
        section.tallies().forEach(tally -> body.getChildren().add(TallyLine.of(tally)));
        section.rows().forEach(row -> body.getChildren().add(row(row)));
        return body;
    }

    private Node row(RosterSheet.Row row) {
        RosterRow node = new RosterRow(row, table.picked::set);
        node.setId("row-" + row.unit());
        node.boxes().ifPresent(boxes -> {
            boxes.enlarge(BOX_SCALE);
            boxes.getStyleClass().addAll("leads", "to-cross");
            boxes.onBox((click, box) ->
                    table.clickBox(row.unit(), box, click.getButton() == MouseButton.SECONDARY || click.isShiftDown()));
            node.addEventHandler(KeyEvent.KEY_PRESSED, key -> press(row, key));
        });
        if (row.unit().equals(focused)) {
            Platform.runLater(node::requestFocus);
        }
        return node;
    }

    private void press(RosterSheet.Row row, KeyEvent key) {
        if ((key.getCode() == KeyCode.L || key.getCode() == KeyCode.S) && !key.isShortcutDown()) {
            key.consume();
            focused = row.unit();
            int points = key.isShiftDown() ? -1 : 1;
            table.give(key.getCode() == KeyCode.L ? BoxClicks.loss(row, points) : BoxClicks.stragglers(row, points));
        }
    }
}
