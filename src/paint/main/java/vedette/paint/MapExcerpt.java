package vedette.paint;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.SeatView;

/** The part of a map round some hexes, with a view's counters on it. */
public final class MapExcerpt {
    public static final int WIDTH = 1100;
    public static final int HEIGHT = 740;
    private static final double MARGIN = 2 * MapLayout.PITCH;

    private final MapLayout layout;
    private final TerrainPainter ground;
    private final SideStyles styles;
    private final ForceMarks marks;

    public MapExcerpt(SideStyles styles) {
        this.styles = styles;
        layout = MapLayout.of(styles.scenario());
        ground = new TerrainPainter(layout);
        marks = new ForceMarks(styles.scenario());
    }

    /** With no hexes, it is the whole map. */
    public BufferedImage paint(SeatView view, List<Hex> hexes) {
        Rectangle2D box = hexes.stream()
                .map(layout::centre)
                .<Rectangle2D>map(
                        at -> new Rectangle2D.Double(at.getX() - MARGIN, at.getY() - MARGIN, 2 * MARGIN, 2 * MARGIN))
                .reduce(Rectangle2D::createUnion)
                .orElse(new Rectangle2D.Double(0, 0, layout.width(), layout.height()));
        double scale = Math.min(1, Math.min(WIDTH / box.getWidth(), HEIGHT / box.getHeight()));
        int width = (int) Math.min(WIDTH, layout.width() * scale);
        int height = (int) Math.min(HEIGHT, layout.height() * scale);
        int left = (int) Math.max(0, Math.min(layout.width() * scale - width, box.getCenterX() * scale - width / 2.0));
        int top =
                (int) Math.max(0, Math.min(layout.height() * scale - height, box.getCenterY() * scale - height / 2.0));
        BufferedImage image = ground.paint(scale, left, top, width, height);
        Pen pen = Pen.on(image, scale, left, top);
        OverlayPainter overlays = new OverlayPainter(
                layout,
                styles.in(view),
                view.overlays().stream()
                        .filter(overlay -> overlay.kind().equals("objective"))
                        .toList(),
                "");
        overlays.inOrder().forEach(overlay -> overlays.overlay(pen, overlay));
        for (CounterPlaces.Placement placed : new CounterPlaces(layout, view.counters()).placements()) {
            Counter counter = placed.counter();
            CounterStyle style = styles.in(view).apply(counter.side());
            if (BlockPainter.isFor(scale)) {
                BlockPainter.paint(pen.at(placed.x(), placed.y(), 0), counter, style, false);
            } else {
                CounterPainter.paint(pen.at(placed.x(), placed.y(), 0), counter, style, false);
                marks.paint(pen.at(placed.x(), placed.y(), 0), counter);
            }
        }
        return image;
    }

    /** The same, as a JPEG file's bytes. */
    public byte[] jpeg(SeatView view, List<Hex> hexes) {
        BufferedImage painted = paint(view, hexes);
        BufferedImage opaque = new BufferedImage(painted.getWidth(), painted.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(painted, 0, 0, null);
        return MapPicture.encoded(opaque, "jpeg");
    }
}
