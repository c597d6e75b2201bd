package vedette.ui.board;

import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.SeatModel;

/** The whole field in small, with the seat's counters and the part that shows. A click or a drag goes there. */
final class Minimap extends Pane {
    private static final double SIDE = 140;

    /** The enemy is round and friends are square. */
    private record Dot(Hex hex, boolean round, String colour) {
        static Dot of(Counter counter, CounterStyle style) {
            boolean marker = counter.face() == Face.MARKER;
            return new Dot(
                    counter.hex(), marker || counter.face() == Face.ENEMY, marker ? style.marker() : style.face());
        }
    }

    private final MapPainters field;
    private final double scale;
    private final Group dots = new Group();
    private final Rectangle window = Controls.styled(new Rectangle(), "window");

    Minimap(MapPainters field, SeatModel seatModel, Consumer<Point2D> goTo) {
        this.field = field;
        scale = SIDE / Math.max(field.layout().width(), field.layout().height());
        double width = field.layout().width() * scale;
        double height = field.layout().height() * scale;
        ImageView ground = new ImageView();
        ground.imageProperty()
                .bind(WeakBinding.whileShown(this, field.backdropChoice().backdrop())
                        .map(Backdrop::overview));
        ground.setFitWidth(width);
        ground.setFitHeight(height);
        getChildren().addAll(ground, dots, window);
        getStyleClass().add("minimap");
        setMinSize(width, height);
        setPrefSize(width, height);
        setMaxSize(width, height);
        setClip(new Rectangle(width, height));
        setAccessibleText("Small map of the whole field");
        setOnMousePressed(event -> goTo.accept(new Point2D(event.getX(), event.getY()).multiply(1 / scale)));
        setOnMouseDragged(getOnMousePressed());
        KeptChildren<Dot, Node> plotted = new KeptChildren<>(dots.getChildren(), this::node);
        seatModel
                .shown()
                .subscribe(view -> plotted.show(view.counters().stream()
                        .map(counter -> Dot.of(counter, field.style(view, counter.side())))
                        .toList()));
    }

    void follow(Camera camera) {
        Rectangle2D seen = camera.showing();
        window.setX(seen.getMinX() * scale);
        window.setY(seen.getMinY() * scale);
        window.setWidth(seen.getWidth() * scale);
        window.setHeight(seen.getHeight() * scale);
    }

    private Node node(Dot dot) {
        Point2D at = field.centre(dot.hex()).multiply(scale);
        Shape shape =
                dot.round() ? new Circle(at.getX(), at.getY(), 2.4) : new Rectangle(at.getX() - 2, at.getY() - 2, 4, 4);
        shape.setFill(Color.web(dot.colour()));
        return Controls.styled(shape, "dot");
    }
}
