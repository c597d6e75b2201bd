package vedette.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.fact.Face;
import vedette.api.map.Direction;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;

/** Paints what lies between the ground and the counters: the rules' overlays, and the tails of road columns. */
public final class OverlayPainter {
    static final Color INK = new Color(0x26221c);
    static final Color PAPER = new Color(0xfffdf6);

    private static final Color GOLD = new Color(0xf6c827);
    static final double LABEL_ROOM = 120;

    private final MapLayout layout;
    private final Function<String, CounterStyle> styleOfSide;
    private final List<Overlay> showing;
    private final String ownSide;

    /**
     * Takes each side's style by the side's id.
     *
     * @param showing all the overlays that will be painted, since drawings make room for each other
     * @param ownSide the side of whoever is looking
     */
    public OverlayPainter(
            MapLayout layout, Function<String, CounterStyle> styleOfSide, List<Overlay> showing, String ownSide) {
        this.layout = layout;
        this.styleOfSide = styleOfSide;
        this.showing = showing;
        this.ownSide = ownSide;
    }

    /** The overlays from the bottom up: a drawn line lies under the symbols and words that it passes. */
    public List<Overlay> inOrder() {
        return showing.stream()
                .sorted(Comparator.comparing(overlay -> !Drawing.isStroke(overlay)))
                .toList();
    }

    /** All that the other overlays change in how one is painted. */
    public DrawingOffset pile(Overlay overlay) {
        return DrawingOffset.under(overlay, showing);
    }

    public List<ImagePatch> overlay(Overlay overlay, double scale) {
        List<Point2D> centres = overlay.hexes().stream().map(layout::centre).toList();
        if (Drawing.isOne(overlay)) {
            Drawing drawing = drawing(overlay);
            List<Point2D> covered = new ArrayList<>(drawing.isLine() ? along(centres) : centres);
            covered.addAll(drawing.captionPoints());
            return ImagePatch.along(covered, scale, drawing::paint);
        }
        return ImagePatch.along(
                RoutePainter.KINDS.contains(overlay.kind()) ? along(centres) : centres, scale, painting(overlay));
    }

    public List<ImagePatch> tail(Counter counter, double scale) {
        return ImagePatch.along(
                counter.tail().isEmpty() ? List.of() : column(counter), scale, pen -> tail(pen, counter));
    }

    void overlay(Pen pen, Overlay overlay) {
        painting(overlay).accept(pen);
    }

    void tail(Pen pen, Counter counter) {
        if (counter.tail().isEmpty()) {
            return;
        }
        CounterStyle style = styleOfSide.apply(counter.side());
        boolean marker = counter.face() == Face.MARKER || counter.face() == Face.DUMMY;
        Shape ribbon = Curves.through(Curves.rounded(column(counter), MapLayout.PITCH / 3));
        Color ink = Color.decode(marker ? style.markerInk() : style.ink());
        pen.draw(ribbon, INK, 15);
        pen.draw(ribbon, Color.decode(marker ? style.marker() : style.face()), 13);
        pen.draw(ribbon, Pen.faded(ink, 0.8), Pen.dashed(8, 1.8, 3.4));
    }

    /** A tag on a hex's lower side, where a counter does not hide it. */
    static void label(Pen pen, String text, Point2D centre) {
        double top = centre.getY() + MapLayout.PITCH / 2 - 3;
        if (text.isEmpty()) {
            return;
        }
        Font font = Typefaces.semiBold(8.6);
        double width = Math.min(LABEL_ROOM, Pen.advance(text, font) + 10);
        Shape tag = new RoundRectangle2D.Double(centre.getX() - width / 2, top, width, 13, 13, 13);
        pen.fill(tag, PAPER);
        pen.draw(tag, INK, 0.8);
        pen.write(text, font, INK, centre.getX(), top + 9.6, width - 8);
    }

    /** The most room that an objective's tag takes. */
    static Rectangle2D objectiveTag(Point2D centre) {
        return new Rectangle2D.Double(centre.getX() - 27, centre.getY() + MapLayout.PITCH / 2 - 3, 54, 13);
    }

    private Drawing drawing(Overlay overlay) {
        return new Drawing(
                layout,
                overlay,
                styleOfSide.apply(overlay.side()),
                !overlay.side().equals(ownSide),
                pile(overlay));
    }

    private Consumer<Pen> painting(Overlay overlay) {
        if (Drawing.isOne(overlay)) {
            return drawing(overlay)::paint;
        }
        if (overlay.hexes().isEmpty()) {
            return pen -> {};
        }
        Color colour = overlay.side().isEmpty()
                ? GOLD
                : Color.decode(styleOfSide.apply(overlay.side()).face());
        if (RoutePainter.KINDS.contains(overlay.kind())) {
            return pen -> new RoutePainter(layout, pen, colour).paint(overlay);
        }
        return SignPainter.WORKS.contains(overlay.kind()) || SignPainter.SITES.contains(overlay.kind())
                ? pen -> signs(pen, overlay, colour)
                : area(overlay, colour);
    }

    private void signs(Pen pen, Overlay overlay, Color colour) {
        boolean site = SignPainter.SITES.contains(overlay.kind());
        for (Hex hex : overlay.hexes()) {
            SignPainter sign = new SignPainter(
                    pen.at(layout.centre(hex).getX(), layout.centre(hex).getY(), 0));
            sign.paint(overlay.kind());
            if (site && !overlay.side().isEmpty()) {
                sign.held(colour);
            }
        }
        if (site && overlay.hexes().size() == 1 && !Names.fold(overlay.label()).equals(overlay.kind())) {
            label(pen, overlay.label(), layout.centre(overlay.hexes().get(0)));
        }
    }

    /** A command radius is dashed, so that it is not taken for ground that is held. */
    private Consumer<Pen> area(Overlay overlay, Color colour) {
        Shape border = border(overlay.hexes());
        Hex top = overlay.hexes().stream()
                .min(Comparator.comparingDouble(hex -> layout.centre(hex).getY()))
                .orElseThrow();
        return pen -> {
            if (overlay.kind().equals("radius")) {
                pen.draw(border, Pen.faded(PAPER, 0.7), 4.4);
                pen.draw(border, Pen.mixed(colour, INK, 0.55), Pen.dashed(2.2, 8, 4));
            } else {
                pen.draw(border, Pen.faded(INK, 0.6), 3.2);
                pen.draw(border, colour, 2);
            }
            label(pen, overlay.label(), layout.centre(top));
        };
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

    private List<Point2D> column(Counter counter) {
        return Stream.concat(Stream.of(counter.hex()), counter.tail().stream())
                .map(layout::centre)
                .toList();
    }

    /** Some points, and enough others between each and the next to cover the line that joins them. */
    private static List<Point2D> along(List<Point2D> points) {
        List<Point2D> dense = new ArrayList<>(points);
        for (int i = 1; i < points.size(); i++) {
            int parts = (int) (points.get(i - 1).distance(points.get(i)) / ImagePatch.HEX_ROOM) + 1;
            for (int part = 1; part < parts; part++) {
                dense.add(Curves.between(points.get(i - 1), points.get(i), (double) part / parts));
            }
        }
        return dense;
    }
}
