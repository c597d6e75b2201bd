package vedette.ui.panel;

import java.util.function.IntConsumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Path;
import vedette.api.view.RosterSheet;
import vedette.ui.control.Controls;

/** A division's count on a roster sheet: its name, its marks and its figures. */
public final class TallyLine extends HBox {
    private static final double WIDEST = 120;

    private final Node marks;
    private final int count;

    private TallyLine(String label, Node marks, int count, String figures) {
        super(Controls.figure(label, "small"), marks, Controls.spring(), Controls.figure(figures, "small"));
        getStyleClass().addAll("row", "tally-line");
        this.marks = marks;
        this.count = count;
    }

    public static TallyLine wreckage(RosterSheet.Section section) {
        int wrecked = section.wreckedBrigades();
        Node boxes = new StrengthBoxes(Math.max(section.wreckedAt(), wrecked), wrecked, 0, 0);
        return new TallyLine("Wrecked", boxes, wrecked, wrecked + " of " + section.wreckedAt());
    }

    /** A cross for each whole of a tally, and a stroke for a half. */
    public static TallyLine of(RosterSheet.Tally tally) {
        Path path = Controls.styled(new Path(), "tally");
        int count = (tally.halves() + 1) / 2;
        double pitch = Math.min(12, WIDEST / Math.max(1, count));
        for (int mark = 0; mark < count; mark++) {
            double x = Math.round(mark * pitch) + 4.5;
            StrengthBoxes.stroke(path, x, 0.5, x, 8.5);
            if (2 * mark + 1 < tally.halves()) {
                StrengthBoxes.stroke(path, x - pitch / 3, 4.5, x + pitch / 3, 4.5);
            }
        }
        return new TallyLine(tally.label(), new Group(path), count, tally.text());
    }

    /** Sets what a click on a tally's mark does. It is given the mark's number, from 1. */
    public void onMark(IntConsumer action) {
        marks.setPickOnBounds(true);
        marks.setOnMouseClicked(event -> {
            event.consume();
            int mark = (int) Math.round((event.getX() - 4.5) / Math.min(12, WIDEST / Math.max(1, count)));
            action.accept(Math.max(1, Math.min(count, mark + 1)));
        });
    }
}
