package vedette.editor;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;
import vedette.api.scenario.Table;
import vedette.editor.imports.ImportFlow;
import vedette.ui.control.Controls;

/** The charts and the deck. Changing a cell gives the battle its own copy of that table. */
final class TablesPage implements EditorPage {
    /** A larger table is better edited in a spreadsheet. */
    private static final int MOST_CELLS = 1500;

    private final EditorModel work;
    private final BattleAuthoring authoring;
    private final SortedMap<String, Table> standard;
    private final ListView<String> list = new ListView<>();
    private final VBox sheet = Controls.column("form-page");
    private final BorderPane page = new BorderPane();
    private List<Object> formed = List.of();

    TablesPage(EditorModel work, BattleAuthoring authoring) {
        this.work = work;
        this.authoring = authoring;
        standard = authoring.tables();
        list.setId("table-list");
        list.setAccessibleText("The tables");
        list.getItems()
                .addAll(Stream.concat(
                                standard.keySet().stream(),
                                work.draft().get(BattleDraft.TABLES).entries().keySet().stream())
                        .distinct()
                        .toList());
        list.setCellFactory(any -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String id, boolean empty) {
                super.updateItem(id, empty);
                setText(id == null || empty ? null : title(id) + (isOwn(id) ? "  ·  changed" : ""));
            }
        });
        list.getSelectionModel().select("deck");
        VBox.setVgrow(list, Priority.ALWAYS);
        page.setLeft(Controls.column("army-side", list));
        page.setCenter(Controls.scrolling(sheet));
        list.getSelectionModel().selectedItemProperty().subscribe((was, now) -> show());
        work.follow(page, draft -> show());
    }

    @Override
    public Parent node() {
        return page;
    }

    @Override
    public void reveal(DraftPath spot) {
        list.getSelectionModel().select(spot.first(2).last());
        page.applyCss();
        Optional.ofNullable(page.lookup("#" + spot)).orElse(list).requestFocus();
    }

    private String title(String id) {
        return Optional.ofNullable(standard.get(id)).map(Table::title).orElse(id);
    }

    private boolean isOwn(String id) {
        return !work.draft().get(BattleDraft.TABLES.at(id)).items().isEmpty();
    }

    private DraftTree usual(String id) {
        return Optional.ofNullable(standard.get(id)).map(BattleDraft::cells).orElse(DraftTree.nothing());
    }

    private DraftTree cells(String id) {
        return isOwn(id) ? work.draft().get(BattleDraft.TABLES.at(id)) : usual(id);
    }

    private void change(String id, Optional<Object> run, UnaryOperator<DraftTree> change) {
        DraftTree next = change.apply(cells(id));
        work.change(
                run,
                draft -> draft.with(BattleDraft.TABLES.at(id), next.equals(usual(id)) ? DraftTree.nothing() : next));
    }

    private void show() {
        list.refresh();
        String id = Objects.requireNonNullElse(list.getSelectionModel().getSelectedItem(), "deck");
        List<Integer> widths =
                cells(id).items().stream().map(row -> row.items().size()).toList();
        if (!List.of(id, widths).equals(formed)) {
            formed = List.of(id, widths);
            Node grid = widths.stream().mapToInt(Integer::intValue).sum() > MOST_CELLS
                    ? Controls.paragraph("This table is too large to edit here. Its file opens in a spreadsheet.")
                    : grid(id, widths);
            sheet.getChildren().setAll(EditorLayouts.section(title(id), authoring.notes(id), grid, buttons(id)));
        }
    }

    private Node buttons(String id) {
        return EditorLayouts.line(
                Controls.button(
                        "Add a row",
                        () -> change(
                                id,
                                Optional.empty(),
                                table -> table.withItems(rows -> rows.add(DraftTree.ofWords(Collections.nCopies(
                                        table.get("0").items().size(), "")))))),
                Controls.button("Add a column", () -> eachRow(id, row -> row.add(DraftTree.nothing()))),
                Controls.button(
                        "Remove the last column",
                        () -> eachRow(
                                id,
                                row -> row.subList(Math.max(Math.min(2, row.size()), row.size() - 1), row.size())
                                        .clear())),
                Controls.button("Import from a sheet…", () -> importing(id).startTable(id)),
                Controls.button("Paste it", () -> importing(id).pasteTable(id)),
                Controls.button("Use the standard table", () -> change(id, Optional.empty(), table -> usual(id))));
    }

    private ImportFlow importing(String id) {
        return new ImportFlow(
                authoring.imports(),
                work.shell,
                work.tasks,
                imported -> change(id, Optional.empty(), old -> work.openBattle.outline(imported)));
    }

    private void eachRow(String id, Consumer<List<DraftTree>> change) {
        change(id, Optional.empty(), table -> table.withItems(rows -> rows.replaceAll(row -> row.withItems(change))));
    }

    private Node grid(String id, List<Integer> widths) {
        GridPane grid = Controls.styled(new GridPane(), "table-grid");
        for (int row = 0; row < widths.size(); row++) {
            for (int column = 0; column < widths.get(row); column++) {
                grid.add(cell(id, DraftPath.ROOT.at(row).at(column)), column, row);
            }
            int gone = row;
            if (row > 0) {
                grid.add(
                        Controls.signButton(
                                "×",
                                "Remove row " + row,
                                () -> change(
                                        id, Optional.empty(), table -> table.withItems(rows -> rows.remove(gone)))),
                        widths.get(row),
                        row);
            }
        }
        return grid;
    }

    private Node cell(String id, DraftPath place) {
        DraftTree table = cells(id);
        DraftPath spot = BattleDraft.TABLES.at(id).at(place.parent().last()).at(place.last());
        TextField cell = new TextField(table.get(place).text());
        cell.setId(spot.toString());
        cell.setAccessibleText(
                table.get(place.parent()).text("0") + ", " + table.get("0").text(place.last()));
        cell.setPrefColumnCount(Math.max(
                3,
                Math.min(
                        22,
                        table.items().stream()
                                .mapToInt(row -> row.text(place.last()).length() * 2 / 3)
                                .max()
                                .orElse(0))));
        Controls.state(cell, "heading", place.position() == 0 || place.parent().position() == 0);
        work.follow(cell, draft -> {
            if (!cell.getText().strip().equals(cells(id).get(place).text())) {
                cell.setText(cells(id).get(place).text());
            }
        });
        cell.textProperty()
                .subscribe((was, now) ->
                        change(id, Optional.of(cell), cells -> cells.with(place, new DraftTree.Text(now.strip()))));
        work.followFaults(
                cell,
                faults -> Controls.state(
                        cell,
                        "faulty",
                        faults.stream().anyMatch(fault -> fault.spot().equals(spot))));
        return cell;
    }
}
