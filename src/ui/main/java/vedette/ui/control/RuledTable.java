package vedette.ui.control;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;

/** A table of words with a rule under each row. Long cells wrap, and short ones keep their room. */
public final class RuledTable extends GridPane {

    private static final int SHORT_CELL = 16;
    private static final double LETTER = 7.4;
    private static final double CELL_PADDING = 12;

    public RuledTable(List<String> headings, List<List<String>> rows) {
        getStyleClass().add("page-table");
        Controls.state(this, "wide", headings.size() > 9);
        fill(0, headings);
        getChildren().forEach(heading -> heading.getStyleClass().add("strong"));
        for (int row = 0; row < rows.size(); row++) {
            fill(row + 1, rows.get(row));
        }
    }

    private void fill(int row, List<String> cells) {
        for (int column = 0; column < cells.size(); column++) {
            String words = cells.get(column);
            Label cell = Controls.paragraph(words, "page-cell");
            cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            boolean unbroken = words.length() <= SHORT_CELL && (column == 0 || !words.contains(" "));
            cell.setMinWidth(unbroken ? USE_PREF_SIZE : roomForLongestWord(words));
            add(cell, column, row);
        }
    }

    private static double roomForLongestWord(String words) {
        return CELL_PADDING
                + LETTER
                        * Stream.of(words.split(" "))
                                .mapToInt(String::length)
                                .max()
                                .orElse(0);
    }
}
