package vedette.ui.hosting;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A QR code, in whole pixels to a square, dark on white whatever the theme. */
final class QrView extends Canvas {
    private static final int WIDEST = 330;

    QrView(List<List<Boolean>> rows) {
        int square = WIDEST / rows.size();
        setWidth((double) square * rows.size());
        setHeight(getWidth());
        setId("qr");
        setAccessibleText("A link, as a QR code");
        GraphicsContext pen = getGraphicsContext2D();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.size(); x++) {
                pen.setFill(rows.get(y).get(x) ? Color.BLACK : Color.WHITE);
                pen.fillRect((double) x * square, (double) y * square, square, square);
            }
        }
    }
}
