package vedette.editor.map;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import vedette.api.map.Grid;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Count;
import vedette.api.map.Numbering.Figures;
import vedette.ui.control.Controls;

/** How the hexes are numbered, with the four corners as a sample. */
final class NumbersPage {
    private final MapEditorModel mapModel;
    private final ChoiceButtons<Boolean> dotted = either("1234", "12.34");
    private final ChoiceButtons<Boolean> rowFirst = either("Column first", "Row first");
    private final ChoiceButtons<Boolean> fromRight = either("Left", "Right");
    private final ChoiceButtons<Boolean> fromBottom = either("Top", "Bottom");
    private final ChoiceButtons<Figures> columnFigures = figures();
    private final ChoiceButtons<Figures> rowFigures = figures();
    private final TextField prefix = new TextField();
    private final VBox counts = Controls.column("map-field");
    private final Label ofSheets =
            Controls.paragraph("Each sheet has the numbers that were clicked on it, under Scan.", "muted");
    private final Spinner<Integer> firstColumn = ToolFields.number(0, Count.HIGHEST_FIRST, 1);
    private final Spinner<Integer> firstRow = ToolFields.number(0, Count.HIGHEST_FIRST, 1);
    private final List<Label> corners = Stream.generate(() -> Controls.figure("", "map-sample-hex"))
            .limit(4)
            .toList();
    private final Label turned = Controls.paragraph(
            "These are the corners of the printed sheet. Its hexes have points on top, so it is played turned a quarter clockwise.",
            "muted");
    private boolean showing;

    NumbersPage(MapEditorModel mapModel) {
        this.mapModel = mapModel;
        prefix.textProperty().subscribe((was, now) -> write());
        List.of(dotted, rowFirst, fromRight, fromBottom, columnFigures, rowFigures)
                .forEach(choice -> choice.value.subscribe((was, now) -> write()));
        List.of(firstColumn, firstRow).forEach(first -> first.valueProperty().subscribe((was, now) -> write()));
        mapModel.whileAt(EditMode.NUMBERS, this::show);
    }

    List<Node> settings() {
        Node sample = Controls.column(
                "map-sample",
                Controls.row("map-line", corners.get(0), Controls.spring(), corners.get(1)),
                Controls.row("map-line", corners.get(2), Controls.spring(), corners.get(3)));
        sample.setId("map-sample");
        counts.getChildren()
                .setAll(
                        ToolFields.named("Written", Controls.column("map-field", dotted.row(), rowFirst.row())),
                        Controls.row(
                                "map-line",
                                ToolFields.named("Columns from the", fromRight.row()),
                                ToolFields.named("First column", firstColumn)),
                        Controls.row(
                                "map-line",
                                ToolFields.named("Rows from the", fromBottom.row()),
                                ToolFields.named("First row", firstRow)),
                        Controls.row(
                                "map-line",
                                ToolFields.named("Columns as", columnFigures.row()),
                                ToolFields.named("Rows as", rowFigures.row())),
                        ToolFields.named("The sheet's letter, if it prints one", prefix));
        return List.of(counts, ofSheets, ToolFields.named("The corners", sample), turned);
    }

    private static ChoiceButtons<Boolean> either(String no, String yes) {
        ChoiceButtons<Boolean> choice = new ChoiceButtons<>(List.of(false, true), value -> value ? yes : no);
        choice.buttons.forEach(button -> button.setId(null));
        return choice;
    }

    private static ChoiceButtons<Figures> figures() {
        ChoiceButtons<Figures> choice = new ChoiceButtons<>(List.of(Figures.values()), figures -> figures.write(1));
        choice.buttons.forEach(button -> button.setId(null));
        return choice;
    }

    private static Count count(int first, boolean backwards, Figures figures) {
        return new Count(Math.max(first, figures == Figures.LETTERS ? 1 : 0), backwards);
    }

    private void write() {
        if (!showing) {
            Function<Boolean, Numbering> chosen = point -> new Numbering(
                    point,
                    rowFirst.get(),
                    count(firstColumn.getValue(), fromRight.get(), columnFigures.get()),
                    count(firstRow.getValue(), fromBottom.get(), rowFigures.get()),
                    new Numbering.Spelling(
                            prefix.getText().toUpperCase(Locale.ROOT).replaceAll("[^A-Z]|(?<=.{8}).", ""),
                            columnFigures.get(),
                            rowFigures.get()));
            Numbering numbering =
                    chosen.apply(dotted.get() || !chosen.apply(false).isLegible());
            mapModel.edit(map -> MapCopy.changed(map, copy -> copy.numbering = numbering));
            show();
        }
    }

    private void show() {
        showing = true;
        Grid grid = mapModel.map().grid();
        Numbering numbering = grid.numbering();
        dotted.value.set(numbering.dotted());
        columnFigures.value.set(numbering.spelling().columns());
        rowFigures.value.set(numbering.spelling().rows());
        if (!prefix.getText().equalsIgnoreCase(numbering.spelling().prefix())) {
            prefix.setText(numbering.spelling().prefix());
        }
        Controls.present(counts, grid.sheets().isEmpty());
        Controls.present(ofSheets, !grid.sheets().isEmpty());
        rowFirst.value.set(numbering.rowFirst());
        fromRight.value.set(numbering.columns().backwards());
        fromBottom.value.set(numbering.rows().backwards());
        firstColumn.getValueFactory().setValue(numbering.columns().first());
        firstRow.getValueFactory().setValue(numbering.rows().first());
        for (int i = 0; i < corners.size(); i++) {
            corners.get(i).setText(grid.label(grid.hex(i % 2 * (grid.columns() - 1), i / 2 * (grid.rows() - 1))));
        }
        Controls.present(turned, grid.stagger().isTurned());
        showing = false;
    }
}
