package vedette.paint;

import java.awt.Color;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.fact.Face;
import vedette.api.map.Facing;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;

/** Paints a piece as a plain block, as on a battle plan, for a map that is too small to read counters on. */
public final class BlockPainter {
    private static final double FURTHEST_COUNTERS = 0.45;
    private static final Shape LINE = new Rectangle2D.Double(-30, -12, 60, 24);
    private static final Shape COLUMN = new Rectangle2D.Double(-11, -27, 22, 54);
    private static final Shape UNKNOWN = new Rectangle2D.Double(-17, -17, 34, 34);
    private static final Shape GUNS = new Polygon(new int[] {0, 20, -20}, new int[] {-24, 14, 14}, 3);
    private static final Color SELECTED = new Color(0xe2500f);

    private BlockPainter() {}

    /** Whether blocks stand for counters at a zoom. */
    public static boolean isFor(double zoom) {
        return zoom < FURTHEST_COUNTERS;
    }

    /** An image of the same size as a counter's. */
    public static BufferedImage paint(Counter counter, CounterStyle style, double scale, boolean selected) {
        int side = (int) Math.ceil(CounterPainter.EXTENT * scale);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        paint(Pen.on(image, scale, -side / 2.0, -side / 2.0), counter, style, selected);
        return image;
    }

    /** The darker of a side's colours, which stands out from the ground. */
    public static Color colour(CounterStyle style) {
        return Collections.min(
                List.of(Color.decode(style.face()), Color.decode(style.symbol())),
                Comparator.comparingInt(colour -> colour.getRed() + colour.getGreen() + colour.getBlue()));
    }

    static void paint(Pen pen, Counter counter, CounterStyle style, boolean selected) {
        Pen turned = pen.at(
                0, 0, Math.toRadians(counter.facing().map(Facing::bearing).orElse(0)));
        Shape block = shape(counter);
        boolean solid = counter.face() == Face.FRIEND || counter.face() == Face.ENEMY;
        turned.draw(block, selected ? SELECTED : OverlayPainter.PAPER, selected ? 14 : 7);
        turned.fill(block, solid ? colour(style) : Color.decode(style.marker()));
        turned.draw(block, solid ? OverlayPainter.INK : colour(style), solid ? 2 : 6);
    }

    private static Shape shape(Counter counter) {
        if (counter.face() == Face.MARKER) {
            return UNKNOWN;
        }
        if (counter.arm().filter(Arm::fights).isEmpty()) {
            return Pen.disc(0, 0, 7);
        }
        return counter.arm().get() == Arm.ARTILLERY
                ? GUNS
                : counter.formation().filter(Formation::fires).isPresent() ? LINE : COLUMN;
    }
}
