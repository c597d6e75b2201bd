package vedette.ui.panel;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import vedette.ui.control.Controls;

/** A roster row's boxes: crossed for casualties, struck once for stragglers, with a bar at the wreck mark. */
final class StrengthBoxes extends Group {
    private static final int PER_LINE = 21;
    private static final double PITCH = 11;
    private static final double SIDE = 9;
    private static final double LINE = 15;

    StrengthBoxes(int count, int crossed, int struck, int wreckedAt) {
        Path boxes = Controls.styled(new Path(), "boxes");
        Path marks = Controls.styled(new Path(), "losses");
        Path wreck = Controls.styled(new Path(), "wreck-mark");
        for (int box = 0; box < count; box++) {
            int line = box / PER_LINE;
            double x = (box % PER_LINE) * PITCH + 0.5;
            double y = line * LINE + 0.5;
            stroke(boxes, x, y, x + SIDE, y);
            boxes.getElements().addAll(new LineTo(x + SIDE, y + SIDE), new LineTo(x, y + SIDE), new ClosePath());
            if (box < crossed + struck) {
                stroke(marks, x + SIDE - 1, y + 1, x + 1, y + SIDE - 1);
            }
            if (box < crossed) {
                stroke(marks, x + 1, y + 1, x + SIDE - 1, y + SIDE - 1);
            }
            if (box + 1 == wreckedAt) {
                stroke(wreck, x + SIDE + 1, y - 2, x + SIDE + 1, y + SIDE + 2);
            }
        }
        getChildren().addAll(boxes, marks, wreck);
    }

    /** A cross for each whole of a tally, and a stroke for a half. */
    static Node tally(int halves) {
        Path path = Controls.styled(new Path(), "tally");
        double pitch = Math.min(12, 120.0 / Math.max(1, (halves + 1) / 2));
        for (int mark = 0; 2 * mark < halves; mark++) {
            double x = Math.round(mark * pitch) + 4.5;
            stroke(path, x, 0.5, x, 8.5);
            if (2 * mark + 1 < halves) {
                stroke(path, x - pitch / 3, 4.5, x + pitch / 3, 4.5);
            }
        }
        return new Group(path);
    }

    private static void stroke(Path path, double fromX, double fromY, double toX, double toY) {
        path.getElements().addAll(new MoveTo(fromX, fromY), new LineTo(toX, toY));
    }
}
