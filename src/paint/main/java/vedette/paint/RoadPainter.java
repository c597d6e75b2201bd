package vedette.paint;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import vedette.api.map.Hexside;
import vedette.api.map.Road;
import vedette.api.map.Watercourse;

/** Pikes, roads, trails and railroads, with their bridges. */
final class RoadPainter {
    private static final Color CASING = new Color(0x654628);
    private static final Color PIKE = new Color(0xe9b872);
    private static final Color DIRT = new Color(0xfbf3dc);
    private static final Color IRON = new Color(0x3b3733);

    private final List<Way> ways = new ArrayList<>();
    private final List<Bridge> bridges = new ArrayList<>();

    /** A road of the map, and its curve. */
    record Way(Road road, Course course) {}

    private record Bridge(Point2D at, double heading, double span) {}

    RoadPainter(MapLayout layout) {
        RoadCurves roads = new RoadCurves(layout);
        RoadCurves rails = new RoadCurves(layout);
        Set<Hexside> bridged = new HashSet<>();
        List<Road> bestFirst = layout.map().roads().stream()
                .filter(road -> road.hexes().size() > 1)
                .sorted(Comparator.comparing(Road::kind))
                .toList();
        for (Road road : bestFirst) {
            Course course = (road.kind() == Road.Kind.RAILROAD ? rails : roads).course(road);
            ways.add(new Way(road, course));
            for (int i = 1; i < road.hexes().size(); i++) {
                Hexside side = new Hexside(road.hexes().get(i - 1), road.hexes().get(i));
                layout.map()
                        .water(side)
                        .or(() -> Optional.of(Watercourse.Kind.CREEK)
                                .filter(river -> layout.map().isWet(side)))
                        .filter(water -> bridged.add(side))
                        .ifPresent(water -> {
                            int at = course.nearest(layout.middle(side));
                            double span = water == Watercourse.Kind.CREEK ? 8 : 5;
                            bridges.add(new Bridge(course.points().get(at), course.heading(at), span));
                        });
            }
        }
    }

    /** Best first. */
    List<Way> ways() {
        return ways;
    }

    void paint(Pen pen, MapTile tile) {
        Rectangle2D area = tile.area(16);
        // From afar, lines keep a width that can be seen.
        double weight = Math.max(1, 0.55 / tile.scale());
        List<Way> worstFirst = new ArrayList<>(ways);
        worstFirst.removeIf(way -> !way.course().bounds().intersects(area));
        Collections.reverse(worstFirst);
        worstFirst.forEach(way -> casing(pen, way, weight));
        for (Way way : worstFirst) {
            if (way.road().kind() == Road.Kind.PIKE) {
                pen.draw(way.course().shape(), PIKE, 4.4 * weight);
            } else if (way.road().kind() == Road.Kind.ROAD) {
                pen.draw(way.course().shape(), DIRT, 2.9 * weight);
            }
        }
        bridges.stream().filter(bridge -> area.contains(bridge.at())).forEach(bridge -> bridge(pen, bridge));
    }

    private static void casing(Pen pen, Way way, double weight) {
        Course course = way.course();
        switch (way.road().kind()) {
            case PIKE -> pen.draw(course.shape(), CASING, 6.8 * weight);
            case ROAD -> pen.draw(course.shape(), CASING, 4.7 * weight);
            case TRAIL -> {
                pen.draw(course.shape(), Pen.faded(DIRT, 0.7), 3.6 * weight);
                pen.draw(course.shape(), CASING, Pen.dashed(1.4 * weight, 6, 3.5));
            }
            case RAILROAD -> {
                pen.draw(course.shape(), Pen.faded(DIRT, 0.6), 5 * weight);
                pen.draw(course.shape(), IRON, Pen.dashed(6.5 * weight, 1.1, 7));
                pen.draw(course.shape(), IRON, 1.4 * weight);
            }
        }
    }

    private static void bridge(Pen pen, Bridge bridge) {
        Path2D parapets = new Path2D.Double();
        for (int side = -1; side <= 1; side += 2) {
            parapets.moveTo(-bridge.span() - 2.5, side * 7);
            parapets.lineTo(-bridge.span(), side * 4.2);
            parapets.lineTo(bridge.span(), side * 4.2);
            parapets.lineTo(bridge.span() + 2.5, side * 7);
        }
        pen.at(bridge.at().getX(), bridge.at().getY(), bridge.heading()).draw(parapets, IRON, bridge.span() / 5);
    }
}
