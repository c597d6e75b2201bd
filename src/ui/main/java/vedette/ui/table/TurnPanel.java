package vedette.ui.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.sheet.TableRow;
import vedette.api.sheet.TurnNote;
import vedette.api.view.SeatView;
import vedette.client.ClockText;
import vedette.ui.control.Controls;

/** Asks which divisions acted, and ends the turn. A division that fought or marched on is ticked already. */
final class TurnPanel extends VBox {
    private final TableModel table;
    private final Label note = Controls.paragraph("", "strong");
    private final VBox sides = Controls.column("acted-sides");
    private final Button end;
    private final Map<String, CheckBox> ticks = new LinkedHashMap<>();

    TurnPanel(TableModel table) {
        this.table = table;
        setId("turn-panel");
        end = Controls.button("", () -> table.give(Command.of("end-turn")), "primary", "large");
        end.setId("end-turn");
        end.setMaxWidth(Double.MAX_VALUE);
        ScrollPane list = Controls.styled(Controls.scrolling(sides), "acted-list");
        // The button comes first, so that it stays under the pointer as divisions arrive.
        getChildren().addAll(end, Controls.caption("First, which divisions acted?"), list, note);
        setMinHeight(USE_PREF_SIZE);
        table.view().subscribe(this::show);
    }

    private void show(SeatView view) {
        note.setText(view.result()
                .map(result -> result.title() + ". " + result.explanation())
                .orElseGet(() ->
                        view.rows(TurnNote.class).stream().map(TurnNote::text).collect(Collectors.joining(". "))));
        Controls.present(note, !note.getText().isEmpty());
        end.setText("End the " + ClockText.time(view.clock()) + " turn");
        end.setDisable(view.over());
        List<TableRow.Division> divisions = view.rows(TableRow.class).get(0).divisions();
        if (!divisions.stream().map(TableRow.Division::force).toList().equals(List.copyOf(ticks.keySet()))) {
            list(divisions);
        }
        divisions.forEach(
                division -> Objects.requireNonNull(ticks.get(division.force())).setSelected(division.acted()));
    }

    private void list(List<TableRow.Division> divisions) {
        ticks.clear();
        Map<String, FlowPane> bySide = new LinkedHashMap<>();
        for (TableRow.Division division : divisions) {
            CheckBox tick = new CheckBox(division.name());
            tick.setMnemonicParsing(false);
            tick.setId("acted-" + division.force());
            tick.setOnAction(event -> table.give(Command.of(tick.isSelected() ? "acted" : "rested", division.force())));
            ticks.put(division.force(), tick);
            bySide.computeIfAbsent(
                            table.scenario().sides().size() > 2 ? "" : division.side(),
                            any -> Controls.styled(new FlowPane(), "acted"))
                    .getChildren()
                    .add(tick);
        }
        sides.getChildren().setAll(bySide.values());
    }
}
