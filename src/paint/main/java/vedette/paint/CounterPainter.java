package vedette.paint;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.Set;
import vedette.api.fact.Face;
import vedette.api.map.Facing;
import vedette.api.view.Badge;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;

/** Paints one counter or marker. Any thread may call it. */
public final class CounterPainter {
    /** The side of a counter, in map pixels. */
    public static final double SIDE = 46;

    /** The side of its image, which leaves room for the pointer, the badges and the shadow. */
    public static final double EXTENT = 72;

    private static final double HALF = SIDE / 2;
    private static final double TOP_ROW = -HALF - 8;
    private static final Shape SQUARE = new RoundRectangle2D.Double(-HALF, -HALF, SIDE, SIDE, 7, 7);
    private static final Color EDGE = new Color(0x26221c);
    private static final Color PAPER = new Color(0xfffdf6);
    private static final Color SELECTED = new Color(0xe2500f);
    private static final Color BADGE = new Color(0xb3231a);
    private static final Color QUIET_BADGE = new Color(0x464b55);
    private static final Color SLIP = new Color(0xfbf0c9);

    /** Red is kept for what is amiss. */
    private static final Set<String> QUIET_KINDS = Set.of("acted", "chits", "asleep", "parked", "guess", "known");

    private static final String UNSEEN_KIND = "hidden";
    private static final String CONCEALED_KIND = "concealed";

    private CounterPainter() {}

    /** A square image, {@link #EXTENT} times the scale on a side, with the counter at its centre. */
    public static BufferedImage paint(Counter counter, CounterStyle style, double scale, boolean selected) {
        int side = (int) Math.ceil(EXTENT * scale);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        paint(Pen.on(image, scale, -side / 2.0, -side / 2.0), counter, style, selected);
        return image;
    }

    /** Paints the counter about the pen's origin. */
    static void paint(Pen pen, Counter counter, CounterStyle style, boolean selected) {
        boolean marker = counter.face() == Face.MARKER;
        boolean absent = counter.observedAt().isPresent() || counter.face() == Face.WAITING;
        Color ground = Color.decode(marker || counter.face() == Face.DUMMY ? style.marker() : style.face());
        if (!absent) {
            for (int blur = 1; blur <= 3; blur++) {
                pen.at(0.7, 1.4, 0).draw(SQUARE, Pen.faded(EDGE, 0.13), blur * 1.6);
            }
        }

        pen.fill(SQUARE, absent ? Pen.mixed(ground, PAPER, 0.28) : ground);
        CounterFace.paint(pen, counter, style);
        if (counter.badges().stream().anyMatch(badge -> CONCEALED_KIND.equals(badge.kind()))) {
            corner(pen, Color.decode(style.marker()), Color.decode(style.markerInk()));
        }
        if (counter.badges().stream().anyMatch(badge -> UNSEEN_KIND.equals(badge.kind()))) {
            corner(pen.at(0, 0, Math.PI / 2), PAPER, EDGE);
        }
        Color edge = marker ? PAPER : EDGE;
        if (absent) {
            pen.draw(SQUARE, marker ? EDGE : PAPER, 1.5);
            pen.draw(SQUARE, edge, Pen.dashed(1.7, 4, 2.6));
        } else {
            pen.draw(SQUARE, edge, marker ? 1.6 : 1);
        }
        if (selected) {
            Shape ring = new RoundRectangle2D.Double(-HALF - 1, -HALF - 1, SIDE + 2, SIDE + 2, 9, 9);
            pen.draw(ring, PAPER, 5);
            pen.draw(ring, SELECTED, 3.2);
        }
        badges(pen, counter);
        counter.facing().ifPresent(facing -> pointer(pen, facing));
    }

    /** An arrowhead towards the hex corner that the unit faces, just clear of the square's edge. */
    private static void pointer(Pen pen, Facing facing) {
        double heading = Math.toRadians(facing.bearing() - 90);
        double edge = facing == Facing.E || facing == Facing.W ? HALF : HALF / Math.abs(Math.sin(heading)) + 2;
        Path2D arrow = new Path2D.Double();
        // Longer than it is wide: an even triangle would point three ways.
        arrow.moveTo(edge + 11.4, 0);
        arrow.lineTo(edge - 2.4, 4.9);
        arrow.lineTo(edge + 0.8, 0);
        arrow.lineTo(edge - 2.4, -4.9);
        arrow.closePath();
        Pen turned = pen.at(0, 0, heading);
        turned.draw(arrow, PAPER, 2);
        turned.fill(arrow, EDGE);
    }

    /** A folded corner, for a state that half an army may be in: at the left if concealed, at the right if unseen. */
    private static void corner(Pen pen, Color fill, Color line) {
        Path2D corner = new Path2D.Double();
        corner.moveTo(-HALF, -HALF);
        corner.lineTo(-HALF + 13, -HALF);
        corner.lineTo(-HALF, -HALF + 13);
        corner.closePath();
        Pen clipped = pen.at(0, 0, 0);
        clipped.graphics().clip(SQUARE);
        clipped.fill(corner, fill);
        clipped.draw(corner, line, 0.9);
    }

    /** Pills along the top edge from the right, clear of the pointer; then in rows from the bottom up. */
    private static void badges(Pen pen, Counter counter) {
        double right = counter.facing().equals(Optional.of(Facing.NE)) ? 7 : HALF + 5;
        double left = counter.facing().equals(Optional.of(Facing.NW)) ? -7 : -HALF - 6;
        double top = TOP_ROW;
        for (Badge badge : counter.badges()) {
            if (CONCEALED_KIND.equals(badge.kind()) || UNSEEN_KIND.equals(badge.kind())) {
                continue;
            }
            double width = Math.min(SIDE, Math.max(13, Pen.advance(badge.text(), Typefaces.bold(8)) + 7));
            if (right - width < left) {
                right = HALF + 5;
                left = -HALF - 6;
                top = top == TOP_ROW ? HALF - 2 : top - 12;
            }
            Shape pill = new RoundRectangle2D.Double(right - width, top, width, 11, 11, 11);
            pen.draw(pill, PAPER, 1.4);
            boolean slip = badge.kind().equals("slip");
            pen.fill(pill, slip ? SLIP : QUIET_KINDS.contains(badge.kind()) ? QUIET_BADGE : BADGE);
            if (slip) {
                pen.draw(pill, EDGE, 0.7);
            }
            pen.write(badge.text(), Typefaces.bold(8), slip ? EDGE : PAPER, right - width / 2, top + 8.4, width - 5);
            right -= width + 1.5;
        }
    }
}
