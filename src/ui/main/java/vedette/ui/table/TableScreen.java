package vedette.ui.table;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import vedette.api.command.Command;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.client.ClockText;
import vedette.ui.board.MapPainters;
import vedette.ui.control.Controls;
import vedette.ui.panel.DispatchList;
import vedette.ui.panel.RosterExport;
import vedette.ui.papers.LogSheetPanel;
import vedette.ui.play.ScreenServices;
import vedette.ui.play.SeatSwitcher;

/** The umpire's book: every side's sheet, and beside them the turn, the aids and the log. */
public final class TableScreen extends BorderPane {
    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");

    private final TableModel table;
    private final VBox outcome = Controls.column("table-outcome");

    private TableScreen(TableModel table, MapPainters field, List<Node> waysOut) {
        this.table = table;
        setId("table");
        setTop(topBar(waysOut));
        setCenter(sheets(field));
        LogSheetPanel pages = new LogSheetPanel(
                table.seatModel,
                List.of(
                        new LogSheetPanel.Page("Aids", new AidPanel(table)),
                        new LogSheetPanel.Page("Score", Controls.scrolling(new StandingPanel(table))),
                        new LogSheetPanel.Page(
                                "Log", new DispatchList(table.seatModel, table.services.rulebook(), line -> {}))),
                sheet -> true);
        VBox.setVgrow(pages, Priority.ALWAYS);
        setRight(Controls.column("table-side", new TurnPanel(table), pages));
        outcome.setId("outcome");
        table.outcome.subscribe(this::tell);
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (UNDO.match(key) && !(key.getTarget() instanceof TextInputControl)) {
                table.give(Command.UNDO);
            }
        });
        sceneProperty().subscribe((was, now) -> {
            if (now == null) {
                table.seatModel.end();
            }
        });
    }

    /** Puts the book on the screen in place of whatever is there, and hands it to {@code shown}. */
    public static void open(SeatSwitcher seating, List<Node> waysOut, Consumer<TableScreen> shown) {
        seating.leave();
        SeatSession umpire = seating.game().seat(Seat.UMPIRE);
        seating.whileCurrent(umpire::view, first -> {
            TableScreen screen = new TableScreen(
                    new TableModel(seating.game(), first, seating.services()), seating.field(), waysOut);
            seating.services().shell().show(screen);
            shown.accept(screen);
        });
    }

    /** Shows what a player has done from his phone, unless the screen has been left. */
    public void refresh() {
        if (getScene() != null) {
            table.refresh();
        }
    }

    private Node topBar(List<Node> waysOut) {
        Label clock = Controls.figure("", "table-clock");
        Button undo = Controls.button("Undo", () -> table.give(Command.UNDO));
        undo.setId("undo");
        table.view().subscribe(view -> {
            clock.setText(ClockText.dateAndTime(view.clock()));
            undo.setDisable(!view.canUndo());
        });
        ScreenServices services = table.services;
        MenuButton export = new RosterExport(services.games(), services.shell(), services.tasks())
                .umpiresMenu(table.scenario(), seat -> table.game.seat(seat)::view);
        HBox bar = new HBox(
                Controls.label(table.scenario().title(), "battle-title"), clock, Controls.spring(), undo, export);
        bar.getChildren().addAll(waysOut);
        bar.setId("top-bar");
        return bar;
    }

    private Node sheets(MapPainters field) {
        List<Side> sides = table.scenario().sides();
        int across = sides.size() > 4 ? 3 : 2;
        GridPane grid = new GridPane();
        for (int place = 0; place < sides.size(); place++) {
            TableSheet sheet = new TableSheet(
                    table,
                    sides.get(place),
                    field.style(table.view().getValue(), sides.get(place).id()).face());
            sheet.setPrefSize(0, 0);
            sheet.setMinSize(0, 0);
            GridPane.setHgrow(sheet, Priority.ALWAYS);
            GridPane.setVgrow(sheet, Priority.ALWAYS);
            grid.add(sheet, place % across, place / across);
        }
        return new BorderPane(grid, null, null, Controls.styled(Controls.scrolling(outcome), "table-news"), null);
    }

    private void tell(TableModel.Outcome done) {
        outcome.getChildren().clear();
        if (!done.refusal().isEmpty()) {
            outcome.getChildren().add(Controls.paragraph(done.refusal(), "warning"));
        } else if (done.lines().isEmpty()) {
            outcome.getChildren()
                    .add(Controls.paragraph(
                            "Click a free box to cross up to it, and again for stragglers. Click a mark to rub it out. On a row, L is a loss and S a straggler; with Shift, one less.",
                            "muted"));
        }
        done.lines()
                .forEach(line -> outcome.getChildren()
                        .add(new TextFlow(
                                Controls.styled(new Text(line.text() + " "), "said"),
                                Controls.styled(new Text(line.detail()), "working"))));
    }
}
