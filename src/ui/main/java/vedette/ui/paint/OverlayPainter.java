package vedette.ui.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.map.Direction;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;

/** Paints what lies between the ground and the counters: the rules' overlays, and the tails of road columns. */
public final class OverlayPainter {
    private static final Color INK = new Color(0x26221c);
    private static final Color PAPER = new Color(0xfffdf6);
    private static final Color GOLD = new Color(0xf6c827);
    private static final double LABEL_ROOM = 120;

    private final MapLayout layout;
    private final Function<String, CounterStyle> styleOfSide;

    /** A transparent image, and the rectangle of the map that it covers, in map pixels. */
    public record Patch(BufferedImage image, Rectangle2D bounds) {}

    /** Takes each side's style by the side's id. */
    public OverlayPainter(MapLayout layout, Function<String, CounterStyle> styleOfSide) {
        this.layout = layout;
        this.styleOfSide = styleOfSide;
    }

    public Patch overlay(Overlay overlay, double scale) {
        return patch(overlay.hexes(), scale, pen -> overlay(pen, overlay));
    }

    /** The tail of a counter; a blank patch if it has none. */
    public Patch tail(Counter counter, double scale) {
        return patch(column(counter), scale, pen -> tail(pen, counter));
    }

    void overlay(Pen pen, Overlay overlay) {
        if (overlay.hexes().isEmpty()) {
            return;
        }
        Color colour = overlay.side().isEmpty()
                ? GOLD
                : Color.decode(styleOfSide.apply(overlay.side()).face());
        if ("march".equals(overlay.kind())) {
            march(pen, overlay, colour);
            return;
        }
        Shape border = border(overlay.hexes());
        pen.draw(border, Pen.faded(INK, 0.6), 3.2);
        pen.draw(border, colour, 2);
        label(pen, overlay.label(), layout.centre(overlay.hexes().get(0)));
    }

    void tail(Pen pen, Counter counter) {
        if (counter.tail().isEmpty()) {
            return;
        }
        CounterStyle style = styleOfSide.apply(counter.side());
        boolean marker = counter.face() == Counter.Face.MARKER || counter.face() == Counter.Face.DUMMY;
        List<Point2D> centres = column(counter).stream().map(layout::centre).toList();
        Shape ribbon = Curves.through(Curves.rounded(centres, MapLayout.PITCH / 3));
        Color ink = Color.decode(marker ? style.markerInk() : style.ink());
        pen.draw(ribbon, INK, 15);
        pen.draw(ribbon, Color.decode(marker ? style.marker() : style.face()), 13);
        pen.draw(ribbon, Pen.faded(ink, 0.8), Pen.dashed(8, 1.8, 3.4));
    }

    private void march(Pen pen, Overlay overlay, Color colour) {
        List<Point2D> centres = overlay.hexes().stream().map(layout::centre).toList();
        Point2D goal = centres.get(centres.size() - 1);
        Shape route = Curves.through(Curves.rounded(centres, MapLayout.PITCH / 2));
        pen.draw(route, Pen.faded(INK, 0.8), Pen.dashed(3.4, 7, 5));
        Shape ring = Pen.disc(goal.getX(), goal.getY(), 9);
        pen.fill(ring, colour);
        pen.draw(ring, INK, 1.6);
        pen.fill(Pen.disc(goal.getX(), goal.getY(), 3), INK);
        label(pen, overlay.label(), goal);
    }

    /** The sides that part some hexes from the rest. */
    private Shape border(List<Hex> hexes) {
        Set<Hex> inside = new HashSet<>(hexes);
        Path2D border = new Path2D.Double();
        for (Hex hex : hexes) {
            for (Direction direction : Direction.ALL) {
                if (!inside.contains(hex.neighbour(direction))) {
                    List<Point2D> ends = layout.side(hex, direction);
                    border.append(new Line2D.Double(ends.get(0), ends.get(1)), false);
                }
            }
        }
        return border;
    }

    /** A tag on a hex's lower side, where a counter does not hide it. */
    private static void label(Pen pen, String text, Point2D centre) {
        if (text.isEmpty()) {
            return;
        }
        Font font = Typefaces.semiBold(8.6);
        double width = Math.min(LABEL_ROOM, Pen.advance(text, font) + 10);
        double top = centre.getY() + MapLayout.PITCH / 2 - 3;
        Shape tag = new RoundRectangle2D.Double(centre.getX() - width / 2, top, width, 13, 13, 13);
        pen.fill(tag, PAPER);
        pen.draw(tag, INK, 0.8);
        pen.write(text, font, INK, centre.getX(), top + 9.6, width - 8);
    }

    private static List<Hex> column(Counter counter) {
        return Stream.concat(Stream.of(counter.hex()), counter.tail().stream()).toList();
    }

    private Patch patch(List<Hex> hexes, double scale, Consumer<Pen> painting) {
        Rectangle2D area = hexes.stream()
                .map(layout::centre)
                .<Rectangle2D>map(at ->
                        new Rectangle2D.Double(at.getX() - LABEL_ROOM / 2 - 2, at.getY() - 42, LABEL_ROOM + 4, 84))
                .reduce(Rectangle2D::createUnion)
                .orElseGet(() -> new Rectangle2D.Double(0, 0, 1, 1));
        int width = (int) Math.ceil(area.getWidth() * scale);
        int height = (int) Math.ceil(area.getHeight() * scale);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        painting.accept(Pen.on(image, scale, area.getX() * scale, area.getY() * scale));
        return new Patch(image, new Rectangle2D.Double(area.getX(), area.getY(), width / scale, height / scale));
    }
}
