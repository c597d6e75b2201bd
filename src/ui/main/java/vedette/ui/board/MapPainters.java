package vedette.ui.board;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import vedette.api.library.Library;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.SeatView;
import vedette.paint.CounterPainter;
import vedette.paint.ForceMarks;
import vedette.paint.MapLayout;
import vedette.paint.SideStyles;

/** A scenario's ground and colours, ready to be painted. It holds no secret, so all seats share one. */
public record MapPainters(MapLayout layout, BackdropChoice backdropChoice, SideStyles styles, ForceMarks marks) {

    /** Slow: call it off the JavaFX thread. */
    public static MapPainters survey(Scenario scenario, Library library) {
        MapLayout layout = MapLayout.of(scenario);
        return new MapPainters(
                layout,
                new BackdropChoice(layout, library::scans),
                new SideStyles(scenario, library::style),
                new ForceMarks(scenario));
    }

    public CounterStyle style(SeatView view, String side) {
        return styles.in(view).apply(side);
    }

    /** A counter's picture, with its division's badge. Any thread may call it. */
    public Image picture(Counter counter, CounterStyle style, double scale, boolean selected) {
        return FxImages.of(marks.on(CounterPainter.paint(counter, style, scale, selected), counter, scale));
    }

    public Point2D centre(Hex hex) {
        java.awt.geom.Point2D centre = layout.centre(hex);
        return new Point2D(centre.getX(), centre.getY());
    }

    /** The smallest box, in map pixels, that holds some hexes. There must be at least one. */
    public Rectangle2D around(List<Hex> hexes) {
        var across = hexes.stream().mapToDouble(hex -> centre(hex).getX()).summaryStatistics();
        var down = hexes.stream().mapToDouble(hex -> centre(hex).getY()).summaryStatistics();
        return new Rectangle2D(
                across.getMin() - MapLayout.RADIUS,
                down.getMin() - MapLayout.RADIUS,
                across.getMax() - across.getMin() + 2 * MapLayout.RADIUS,
                down.getMax() - down.getMin() + 2 * MapLayout.RADIUS);
    }

    public Rectangle2D whole() {
        return new Rectangle2D(0, 0, layout.width(), layout.height());
    }
}
