package vedette.ui.papers;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.view.LogSheet;
import vedette.ui.control.Controls;
import vedette.ui.control.RuledTable;

/** Sets out a rule's sheet in the form that suits its kind. */
public final class Papers {

    private Papers() {}

    /** For the side panel, the latest first. {@code pointed} hears of a row that is clicked. */
    static Node narrow(LogSheet sheet, Consumer<LogSheet.Row> pointed) {
        if (sheet.rows().isEmpty()) {
            return Controls.label("Nothing yet.", "muted");
        }
        VBox cards = Controls.column("paper-cards");
        sheet.rows().forEach(row -> cards.getChildren().add(0, pointing(card(sheet, row), row, pointed)));
        return cards;
    }

    /** For a page with room: a ruled table. */
    public static Node table(LogSheet sheet) {
        return new RuledTable(
                sheet.headings(), sheet.rows().stream().map(LogSheet.Row::cells).toList());
    }

    private static Node card(LogSheet sheet, LogSheet.Row row) {
        VBox card = Controls.column("paper-card");
        for (int column = 0; column < row.cells().size(); column++) {
            String cell = row.cells().get(column);
            if (!cell.isBlank()) {
                card.getChildren()
                        .add(Controls.styled(
                                new HBox(
                                        Controls.paragraph(sheet.headings().get(column), "term"),
                                        Controls.paragraph(cell)),
                                "fact"));
            }
        }
        return card;
    }

    private static Node pointing(Node card, LogSheet.Row row, Consumer<LogSheet.Row> pointed) {
        if (!row.hexes().isEmpty()) {
            card.getStyleClass().add("leads");
            card.setFocusTraversable(true);
            card.setOnMouseClicked(event -> pointed.accept(row));
            card.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                    event.consume();
                    pointed.accept(row);
                }
            });
        }
        return card;
    }
}
