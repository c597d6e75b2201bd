package vedette.paint;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;

/**
 * One thing on the map as a picture of its own, for a screen that is not ours to paint.
 *
 * @param look all that its pixels depend on, so that two with the same look can share a file
 * @param bounds the rectangle that it covers, in map pixels
 * @param png paints it
 */
public record Sprite(List<Object> look, Rectangle2D bounds, Supplier<byte[]> png) {
    /** Sharp on a phone. */
    private static final double SCALE = 2.5;

    private static final double MOST_PIXELS = 2e6;

    public static Sprite counter(
            CounterPlaces.Placement placed, Counter counter, CounterStyle style, ForceMarks marks) {
        double side = CounterPainter.EXTENT;
        return new Sprite(
                List.of(counter, style),
                new Rectangle2D.Double(placed.x() - side / 2, placed.y() - side / 2, side, side),
                () -> MapPicture.encoded(marks.on(CounterPainter.paint(counter, style, SCALE, false), counter, SCALE)));
    }

    public static Sprite overlay(MapLayout layout, OverlayPainter painter, Overlay overlay, CounterStyle style) {
        return around(
                layout,
                overlay.hexes(),
                List.of(overlay, painter.pile(overlay), style),
                pen -> painter.overlay(pen, overlay));
    }

    public static Sprite tail(MapLayout layout, OverlayPainter painter, Counter counter, CounterStyle style) {
        return around(
                layout,
                Stream.concat(Stream.of(counter.hex()), counter.tail().stream()).toList(),
                List.of("tail", counter, style),
                pen -> painter.tail(pen, counter));
    }

    /** A square of the ground. */
    public static byte[] tile(TilePainter ground, double scale, int column, int row, int side) {
        return MapPicture.encoded(ground.paint(scale, column * side, row * side, side, side));
    }

    private static Sprite around(MapLayout layout, List<Hex> hexes, List<Object> look, Consumer<Pen> painting) {
        double room = OverlayPainter.LABEL_ROOM;
        Rectangle bounds = hexes.stream()
                .map(layout::centre)
                .map(at -> new Rectangle2D.Double(at.getX() - room, at.getY() - room, 2 * room, 2 * room).getBounds())
                .reduce(Rectangle::union)
                .orElseGet(() -> new Rectangle(1, 1));
        double scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / bounds.width / bounds.height));
        return new Sprite(look, bounds, () -> {
            BufferedImage image = new BufferedImage(
                    (int) Math.ceil(bounds.width * scale),
                    (int) Math.ceil(bounds.height * scale),
                    BufferedImage.TYPE_INT_ARGB_PRE);
            painting.accept(Pen.on(image, scale, bounds.x * scale, bounds.y * scale));
            return MapPicture.encoded(image);
        });
    }
}
