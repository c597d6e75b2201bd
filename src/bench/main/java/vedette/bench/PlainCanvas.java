package vedette.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.transform.Transform;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.paint.MapLayout;

/** The plain way to pan: every hex and counter that the real screen has in view is drawn again, from shapes made once. */
final class PlainCanvas extends Canvas {
    private final Transform toScene;
    private final List<Consumer<GraphicsContext>> strokes = new ArrayList<>();

    PlainCanvas(DrivenScreen driven, List<Counter> counters) {
        super(driven.scene.getWidth(), driven.scene.getHeight());
        Node map = driven.shell.lookup("#map");
        Bounds inView = map.localToScene(map.getLayoutBounds());
        toScene = driven.shell.lookup("#world").getLocalToSceneTransform().clone();
        Predicate<Hex> shown = hex -> inView.contains(toScene.transform(driven.field.centre(hex)));
        driven.field.layout().map().hexes().stream().filter(shown).forEach(hex -> add(driven.field.layout(), hex));
        counters.stream()
                .filter(counter -> shown.test(counter.hex()))
                .forEach(counter ->
                        add(counter, driven.field.centre(counter.hex()).subtract(23, 23)));
        Figures.tell("canvasShapes", strokes.size());
    }

    void redraw(int frame) {
        GraphicsContext pen = getGraphicsContext2D();
        pen.setTransform(1, 0, 0, 1, 0, 0);
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.setTransform(toScene.getMxx(), 0, 0, toScene.getMyy(), toScene.getTx() + frame % 8, toScene.getTy());
        strokes.forEach(stroke -> stroke.accept(pen));
    }

    private void add(MapLayout layout, Hex hex) {
        double[] xs = layout.corners(hex).stream()
                .mapToDouble(corner -> corner.getX())
                .toArray();
        double[] ys = layout.corners(hex).stream()
                .mapToDouble(corner -> corner.getY())
                .toArray();
        Color ground = Color.hsb(
                layout.map().kind(hex).closed() ? 110 : 50, 0.2 + layout.map().level(hex) / 40.0, 0.9);
        String label = layout.map().label(hex);
        strokes.add(pen -> {
            pen.setFill(ground);
            pen.fillPolygon(xs, ys, xs.length);
            pen.strokePolygon(xs, ys, xs.length);
            pen.setFill(Color.GRAY);
            pen.fillText(label, xs[4], ys[4] + 14);
        });
    }

    private void add(Counter counter, Point2D at) {
        String face = counter.name() + "\n" + counter.levelText();
        strokes.add(pen -> {
            pen.setFill(Color.STEELBLUE);
            pen.fillRoundRect(at.getX(), at.getY(), 46, 46, 6, 6);
            pen.setFill(Color.WHITE);
            pen.fillText(face, at.getX(), at.getY() + 14);
        });
    }
}
