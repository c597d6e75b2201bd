package vedette.ui.panel;

import java.util.List;
import java.util.function.ObjIntConsumer;
import javafx.scene.Group;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.transform.Scale;
import vedette.ui.control.Controls;

/** A roster row's boxes: crossed for casualties, struck once for stragglers, with a bar at the wreck mark. */
public final class StrengthBoxes extends Group {
    private static final int PER_LINE = 21;
    private static final double PITCH = 11;
    private static final double SIDE = 9;
    private static final double LINE = 15;

    private final int count;
    private double scale = 1;

    StrengthBoxes(int count, int crossed, int struck, int wreckedAt) {
        this.count = count;
        Path boxes = Controls.styled(new Path(), "boxes");
        Path marks = Controls.styled(new Path(), "losses");
        Path wreck = Controls.styled(new Path(), "wreck-mark");
        for (int box = 0; box < count; box++) {
            double x = left(box);
            double y = top(box);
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

    /** Draws a line under some boxes, which are counted from 1. */
    public void underline(List<Integer> numbers) {
        Path lines = Controls.styled(new Path(), "underline");
        for (int number : numbers) {
            double y = top(number - 1) + SIDE + 2.5;
            stroke(lines, left(number - 1), y, left(number - 1) + SIDE, y);
        }
        getChildren().add(lines);
    }

    /** Makes the boxes so many times larger, to be clicked in haste. */
    public void enlarge(double times) {
        scale = times;
        getChildren().forEach(path -> path.getTransforms().setAll(new Scale(times, times)));
    }

    /** Sets what a click on a box does. It is given the box's number, from 1. */
    public void onBox(ObjIntConsumer<MouseEvent> action) {
        setPickOnBounds(true);
        setOnMouseClicked(event -> {
            event.consume();
            int across = Math.min(PER_LINE - 1, (int) (event.getX() / scale / PITCH));
            int line = (int) (event.getY() / scale / LINE);
            action.accept(event, Math.min(count, line * PER_LINE + across + 1));
        });
    }

    private static double left(int box) {
        return (box % PER_LINE) * PITCH + 0.5;
    }

    private static double top(int box) {
        int line = box / PER_LINE;
        return line * LINE + 0.5;
    }

    static void stroke(Path path, double fromX, double fromY, double toX, double toY) {
        path.getElements().addAll(new MoveTo(fromX, fromY), new LineTo(toX, toY));
    }
}
