package vedette.paint;

import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;

/** Paints swamps, walls and any other kind that a map has beyond the usual four, from its motif and its colour. */
public final class KindPainter {

    private static final Color HALO = new Color(0xccf6efd6, true);
    private static final double HALF_SIDE = MapLayout.RADIUS / 2;

    /** Where a motif is repeated in a hex, clear of its label. */
    private static final int[][] SPOTS = {{-9, -11}, {11, -8}, {-18, 5}, {1, 5}, {19, 8}, {-9, 21}, {10, 22}};

    private KindPainter() {}

    public static void hex(Pen pen, MapLayout layout, Hex hex, TerrainKind kind) {
        if (TerrainKinds.isUsual(kind)) {
            return;
        }
        Color colour = new Color(kind.look().colour());
        pen.fill(layout.outline(hex), Pen.faded(colour, kind.look().motif() == TerrainKind.Motif.WATER ? 0.85 : 0.42));
        Path2D marks = new Path2D.Double();
        for (int[] spot : SPOTS) {
            mark(marks, kind.look().motif(), spot[0], spot[1]);
        }
        pen.at(layout.centre(hex).getX(), layout.centre(hex).getY(), 0)
                .draw(marks, Pen.mixed(colour, Color.BLACK, 0.45), 1.1);
    }

    /** Those that touch some hexes. All the casings go first, so that a line is unbroken at its corners. */
    public static void hexsides(Pen pen, MapLayout layout, BattleMap map, List<Hex> hexes) {
        if (map.hexsides().isEmpty()) {
            return;
        }
        SortedMap<Hexside, TerrainKind> near = new TreeMap<>();
        hexes.forEach(hex -> hex.neighbours()
                .forEach(next -> Optional.ofNullable(map.hexsides().get(new Hexside(hex, next)))
                        .ifPresent(kind -> near.put(new Hexside(hex, next), kind))));
        Line2D line = new Line2D.Double(-HALF_SIDE, 0, HALF_SIDE, 0);
        near.forEach((side, kind) -> {
            boolean water = kind.look().motif() == TerrainKind.Motif.WATER;
            along(pen, layout, side)
                    .draw(line, water ? new Color(kind.look().colour()).darker() : HALO, water ? 13 : 6.5);
        });
        near.forEach((side, kind) -> hexside(along(pen, layout, side), line, kind.look()));
    }

    private static Pen along(Pen pen, MapLayout layout, Hexside side) {
        List<Point2D> ends = layout.ends(side);
        return pen.at(layout.middle(side).getX(), layout.middle(side).getY(), Curves.heading(ends.get(0), ends.get(1)));
    }

    private static void hexside(Pen pen, Line2D line, TerrainKind.Look look) {
        Color colour = new Color(look.colour());
        switch (look.motif()) {
            case WATER -> pen.draw(line, colour, 10.5);
            case TEETH ->
                pen.draw(
                        Curves.through(IntStream.rangeClosed(0, 12)
                                .<Point2D>mapToObj(
                                        i -> new Point2D.Double(HALF_SIDE * (i / 6.0 - 1), i % 2 * (i % 4 - 2) * 3.5))
                                .toList()),
                        colour,
                        2);
            case FENCE -> {
                pen.draw(line, colour, 1.3);
                pen.draw(line, colour, Pen.dashed(6, 1.3, 5.9));
            }
            default -> pen.draw(line, colour, Pen.dashed(5, 6, 1.4));
        }
    }

    private static void mark(Path2D marks, TerrainKind.Motif motif, double x, double y) {
        switch (motif) {
            case REEDS -> strokes(marks, x, y, -6, 0, 6, 0, 0, -1, 0, -7, -2, -1, -4, -5, 2, -1, 4, -5);
            case CROPS -> strokes(marks, x, y, -5, 3, -5, -4, 0, 3, 0, -4, 5, 3, 5, -4);
            case ROCKS -> strokes(marks, x, y, -5, 2, -2, -4, -2, -4, 2, -3, 2, -3, 4, 2, -6, 2, 6, 2);
            case HATCHING -> strokes(marks, x, y, -5, -5, 5, 5, -5, 5, 5, -5);
            case WATER -> strokes(marks, x, y, -6, 0, -2, -2, -2, -2, 2, 0, 2, 0, 6, -2);
            default -> {}
        }
    }

    /** Each four figures are the ends of one stroke. */
    private static void strokes(Path2D marks, double x, double y, int... ends) {
        for (int i = 0; i < ends.length; i += 4) {
            marks.append(new Line2D.Double(x + ends[i], y + ends[i + 1], x + ends[i + 2], y + ends[i + 3]), false);
        }
    }
}
