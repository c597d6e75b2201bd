package vedette.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;

/** The whole map as one seat sees it, painted as the window paints it. It needs no display. */
public final class MapPicture {
    /** A larger map is scaled down to this many pixels. */
    private static final double MOST_PIXELS = 20e6;

    private static final Color FIRE = new Color(0xb3, 0x26, 0x1e, 190);

    private MapPicture() {}

    /** The drawn map as a PNG file's bytes. {@code styles} finds a counter style by its id. */
    public static byte[] png(Scenario scenario, SeatView view, Function<String, CounterStyle> styles) {
        return png(scenario, view, styles, drawn -> drawn);
    }

    /** The same, on another ground. */
    public static byte[] png(
            Scenario scenario,
            SeatView view,
            Function<String, CounterStyle> styles,
            Function<TerrainPainter, TilePainter> ground) {
        SideStyles sides = new SideStyles(scenario, styles);
        MapLayout layout = MapLayout.of(scenario);
        BufferedImage image = paint(
                layout,
                ground.apply(new TerrainPainter(layout)),
                view.counters(),
                view.overlays().stream()
                        .filter(overlay -> overlay.subject().isEmpty())
                        .toList(),
                sides.in(view),
                sides.ownSide(view));
        return encoded(image);
    }

    /** The bare map, with a disc on each hex that was fired on. Its area is in proportion to the number of shots. */
    public static byte[] heat(Scenario scenario, SortedMap<Hex, Integer> shots) {
        MapLayout layout = new MapLayout(scenario.map());
        BufferedImage image = paint(
                layout,
                new TerrainPainter(layout),
                List.of(),
                List.of(),
                side -> {
                    throw new IllegalStateException("No counter is painted");
                },
                "");
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.scale(image.getWidth() / layout.width(), image.getWidth() / layout.width());
        pen.setColor(FIRE);
        double most = shots.values().stream().mapToInt(Integer::intValue).max().orElse(1);
        shots.forEach((hex, count) -> {
            double radius = MapLayout.RADIUS * Math.sqrt(count / most);
            pen.fill(new Ellipse2D.Double(
                    layout.centre(hex).getX() - radius, layout.centre(hex).getY() - radius, 2 * radius, 2 * radius));
        });
        return encoded(image);
    }

    static byte[] encoded(BufferedImage image) {
        return encoded(image, "png");
    }

    static byte[] encoded(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static BufferedImage paint(
            MapLayout layout,
            TilePainter ground,
            List<Counter> counters,
            List<Overlay> overlays,
            Function<String, CounterStyle> styleOfSide,
            String ownSide) {
        double scale = Math.min(1, Math.sqrt(MOST_PIXELS / (layout.width() * layout.height())));
        BufferedImage image = ground.paint(
                scale, 0, 0, (int) Math.ceil(layout.width() * scale), (int) Math.ceil(layout.height() * scale));
        Pen pen = Pen.on(image, scale, 0, 0);
        OverlayPainter between = new OverlayPainter(layout, styleOfSide, overlays, ownSide);
        between.inOrder().forEach(overlay -> between.overlay(pen, overlay));
        counters.forEach(counter -> between.tail(pen, counter));
        for (CounterPlaces.Placement placed : new CounterPlaces(layout, counters).placements()) {
            Counter counter = placed.counter();
            CounterPainter.paint(pen.at(placed.x(), placed.y(), 0), counter, styleOfSide.apply(counter.side()), false);
        }
        return image;
    }
}
