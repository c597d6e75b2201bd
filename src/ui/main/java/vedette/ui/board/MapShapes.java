package vedette.ui.board;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.Line;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import vedette.api.map.Direction;
import vedette.api.map.Hex;
import vedette.paint.CounterPainter;
import vedette.paint.MapLayout;
import vedette.ui.control.Controls;

/** The shapes that are drawn over the map, in map pixels. Their looks are in the style sheet. */
public final class MapShapes {
    private static final double HEAD = 13;

    private final MapPainters field;

    public MapShapes(MapPainters field) {
        this.field = field;
    }

    public Path hexes(Collection<Hex> hexes, String styleClass) {
        Path path = Controls.styled(new Path(), styleClass);
        for (Hex hex : hexes) {
            List<java.awt.geom.Point2D> corners = field.layout().corners(hex);
            path.getElements()
                    .add(new MoveTo(corners.get(0).getX(), corners.get(0).getY()));
            corners.stream().skip(1).forEach(at -> path.getElements().add(new LineTo(at.getX(), at.getY())));
            path.getElements().add(new ClosePath());
        }
        return path;
    }

    /** The sides that part some hexes from the rest. */
    Path border(Collection<Hex> hexes, String styleClass) {
        Set<Hex> inside = new HashSet<>(hexes);
        Path path = Controls.styled(new Path(), styleClass);
        for (Hex hex : hexes) {
            for (Direction direction : Direction.ALL) {
                if (!inside.contains(hex.neighbour(direction))) {
                    List<java.awt.geom.Point2D> ends = field.layout().side(hex, direction);
                    path.getElements()
                            .add(new MoveTo(ends.get(0).getX(), ends.get(0).getY()));
                    path.getElements()
                            .add(new LineTo(ends.get(1).getX(), ends.get(1).getY()));
                }
            }
        }
        return path;
    }

    /** So many slanting strokes across each hex. */
    Path hatching(Collection<Hex> hexes, int strokes, String styleClass) {
        Path path = Controls.styled(new Path(), styleClass);
        for (Hex hex : hexes) {
            for (int stroke = 0; stroke < strokes; stroke++) {
                double shift = (stroke - (strokes - 1) / 2.0) * MapLayout.RADIUS / (strokes + 1);
                Point2D middle = field.centre(hex).add(shift, shift);
                double half = MapLayout.RADIUS / (strokes == 1 ? 6 : 2.4);
                path.getElements()
                        .addAll(
                                new MoveTo(middle.getX() - half, middle.getY() + half),
                                new LineTo(middle.getX() + half, middle.getY() - half));
            }
        }
        return path;
    }

    /** A line through hex centres, which starts at the edge of a counter in the first. */
    public Node route(List<Hex> hexes, String styleClass) {
        List<Point2D> points = new ArrayList<>(hexes.stream().map(field::centre).toList());
        if (points.size() > 1) {
            points.set(0, towards(points.get(0), points.get(1), CounterPainter.SIDE / 2));
        }
        Polyline line = Controls.styled(new Polyline(), styleClass);
        points.forEach(point -> line.getPoints().addAll(point.getX(), point.getY()));
        return line;
    }

    /** An arrow from one counter to another, with a pale edge so that it shows on any ground. */
    public Node arrow(Hex from, Hex to, String styleClass) {
        Point2D start = towards(field.centre(from), field.centre(to), 14);
        Point2D tip = towards(field.centre(to), field.centre(from), 12);
        Point2D neck = towards(tip, start, HEAD);
        Point2D wing = new Point2D(neck.getY() - tip.getY(), tip.getX() - neck.getX()).multiply(0.6);
        Polygon head = new Polygon();
        Stream.of(tip, neck.add(wing), neck.subtract(wing))
                .forEach(point -> head.getPoints().addAll(point.getX(), point.getY()));
        Group arrow = new Group(line(start, neck, "halo"), line(start, neck, "shaft"), Controls.styled(head, "head"));
        return Controls.styled(arrow, styleClass);
    }

    /** A disc with a figure in it. */
    public Node bead(Hex hex, String figure, String styleClass) {
        Point2D centre = field.centre(hex);
        StackPane bead = Controls.styled(new StackPane(new Text(figure)), "bead", styleClass);
        bead.setPrefSize(22, 22);
        bead.relocate(centre.getX() - 11, centre.getY() - 11);
        return bead;
    }

    public Node ring(Hex hex, double radius, String styleClass) {
        return Controls.styled(
                new Circle(field.centre(hex).getX(), field.centre(hex).getY(), radius), styleClass);
    }

    /** Four corner brackets round a counter. */
    static Node brackets(Point2D centre) {
        double reach = CounterPainter.SIDE / 2 + 4;
        Path path = Controls.styled(new Path(), "can-act");
        for (int corner = 0; corner < 4; corner++) {
            int across = corner % 2 == 0 ? -1 : 1;
            int down = corner < 2 ? -1 : 1;
            double x = centre.getX() + across * reach;
            double y = centre.getY() + down * reach;
            path.getElements().addAll(new MoveTo(x - across * 10, y), new LineTo(x, y), new LineTo(x, y - down * 10));
        }
        return path;
    }

    private static Line line(Point2D from, Point2D to, String styleClass) {
        return Controls.styled(new Line(from.getX(), from.getY(), to.getX(), to.getY()), styleClass);
    }

    private static Point2D towards(Point2D from, Point2D to, double length) {
        return from.add(to.subtract(from).normalize().multiply(length));
    }
}
