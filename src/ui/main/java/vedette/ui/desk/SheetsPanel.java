package vedette.ui.desk;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import vedette.api.review.Desk;
import vedette.client.ClockText;
import vedette.ui.control.Controls;

/** Every side's sheet, side by side, under the pickers of their turn and of the turn that they are compared with. */
final class SheetsPanel extends BorderPane {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);

    private final DeskModel deskModel;
    private final ComboBox<String> at = picker("turn-at", "The turn that the sheets show");
    private final ComboBox<String> since = picker("turn-since", "The turn since which changes are marked");
    private final CheckBox onlyChanges = new CheckBox("Only what changed");
    private boolean filling;

    SheetsPanel(DeskModel deskModel) {
        this.deskModel = deskModel;
        setId("sheets");
        Button rewind = Controls.button("Rewind to here…", () -> RewindForm.open(deskModel, deskModel.moment(), false));
        rewind.setId("rewind");
        deskModel.sheets.subscribe(shown ->
                rewind.setDisable(deskModel.at() >= deskModel.turns.get().size() - 1));
        HBox.setHgrow(at, Priority.ALWAYS);
        HBox.setHgrow(since, Priority.ALWAYS);
        setTop(Controls.column(
                "desk-bar",
                Controls.row("turn-pickers", Controls.figure("Sheets at"), at, Controls.figure("changes since"), since),
                Controls.row(
                        "map-when",
                        Controls.label("Δ and underlining mark a change.", "muted"),
                        Controls.spring(),
                        onlyChanges,
                        rewind)));
        List<SideSheet> sheets = deskModel.scenario().sides().stream()
                .map(side -> new SideSheet(deskModel, side, onlyChanges.selectedProperty()))
                .toList();
        setCenter(sheets.size() <= 2 ? new HBox(sheets.toArray(Node[]::new)) : inTwoColumns(sheets));
        deskModel.turns.subscribe(this::fill);
        for (ComboBox<String> picker : List.of(at, since)) {
            picker.getSelectionModel().selectedIndexProperty().subscribe((was, now) -> {
                if (!filling) {
                    deskModel.compare(
                            at.getSelectionModel().getSelectedIndex(),
                            since.getSelectionModel().getSelectedIndex());
                }
            });
        }
    }

    private static Node inTwoColumns(List<SideSheet> sheets) {
        GridPane grid = new GridPane();
        for (int place = 0; place < sheets.size(); place++) {
            sheets.get(place).unroll();
            grid.add(sheets.get(place), place % 2, place / 2);
        }
        return Controls.styled(Controls.scrolling(grid), "many-sides");
    }

    private void fill(List<Desk.Moment> turns) {
        List<String> names = IntStream.range(0, turns.size())
                .mapToObj(index -> name(turns, index))
                .toList();
        filling = true;
        at.getItems().setAll(names);
        since.getItems().setAll(names);
        at.getSelectionModel().clearAndSelect(deskModel.at());
        since.getSelectionModel().clearAndSelect(deskModel.since());
        filling = false;
    }

    private static String name(List<Desk.Moment> turns, int index) {
        LocalDateTime clock = turns.get(index).clock();
        if (index == turns.size() - 1) {
            return "Now, " + ClockText.time(clock);
        }
        boolean takenBack = turns.stream()
                .anyMatch(later -> later.events() > turns.get(index).events()
                        && !later.clock().isAfter(clock));
        return index == 0
                ? "The set-up"
                : DAY.format(clock) + ", end of " + ClockText.time(clock) + (takenBack ? " (rewound)" : "");
    }

    private static ComboBox<String> picker(String id, String meaning) {
        ComboBox<String> picker = Controls.explained(new ComboBox<>(), meaning);
        picker.setId(id);
        picker.setVisibleRowCount(16);
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setPrefWidth(100);
        return picker;
    }
}
