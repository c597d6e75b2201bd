package vedette.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import vedette.api.map.Place;
import vedette.api.map.Road;
import vedette.api.map.Terrain;
import vedette.api.map.Watercourse;

/**
 * Sets a map's names at one size. The greater names choose first; each takes the free spot that covers least of the
 * roads and streams, and one that finds no spot is left out.
 */
final class Lettering {
    private static final Color INK = new Color(0x33291c);
    private static final Color HEIGHTS = new Color(0x54371a);
    private static final List<Place.Kind> RANK =
            List.of(Place.Kind.TOWN, Place.Kind.HILL, Place.Kind.PLACE, Place.Kind.HOUSE, Place.Kind.RIDGE);

    /** A road's name is repeated after so many map pixels. */
    private static final double REPEAT = 950;

    private static final double MIDDLE = 1.6;
    private static final double FAR = 2.7;

    private final MapLayout layout;
    private final CourseIndex courseIndex;
    private final BuildingPainter buildings;
    private final double enlargement;
    private final List<MapLabel> labels = new ArrayList<>();

    private record Spot(Point2D centre, double heading, double cost) {}

    /** Enlarged lettering is for a map seen from afar, and leaves out the lesser names. */
    Lettering(MapLayout layout, CourseIndex courseIndex, BuildingPainter buildings, double enlargement) {
        this.layout = layout;
        this.courseIndex = courseIndex;
        this.buildings = buildings;
        this.enlargement = enlargement;
    }

    /** Names are set larger as the map shrinks, so that they can still be read. */
    static double enlargementAt(double scale) {
        if (scale >= 0.68) {
            return 1;
        }
        return scale >= 0.4 ? MIDDLE : FAR;
    }

    List<MapLabel> set(RoadPainter roads, WaterPainter waters) {
        layout.map().places().stream()
                .filter(this::printed)
                .sorted(Comparator.comparing(place -> RANK.indexOf(place.kind())))
                .forEach(this::place);
        for (RoadPainter.Way way : roads.ways()) {
            if (enlargement < FAR || way.road().kind().compareTo(Road.Kind.ROAD) <= 0) {
                beside(way.course(), way.road().kind() == Road.Kind.TRAIL ? 11 : 13, INK);
            }
        }
        for (WaterPainter.Reach reach : waters.reaches()) {
            boolean creek = reach.kind() == Watercourse.Kind.CREEK;
            if (creek || enlargement < FAR) {
                beside(reach.course(), creek ? 15 : 12.5, WaterPainter.INK);
            }
        }
        return List.copyOf(labels);
    }

    private boolean printed(Place place) {
        return switch (place.kind()) {
            case TOWN, HILL, RIDGE -> true;
            case PLACE -> enlargement < FAR;
            case HOUSE -> enlargement < MIDDLE;
            case ALIAS -> false;
        };
    }

    private void place(Place place) {
        String capitals = place.name().toUpperCase(Locale.ROOT).replaceAll("\\bMC", "Mc");
        MapLabel label = switch (place.kind()) {
            case TOWN -> MapLabel.of(capitals, type(Font.BOLD, 20), 0.2, INK);
            case RIDGE -> MapLabel.of(capitals, type(Font.ITALIC, 15), 0.3 / enlargement, HEIGHTS);
            case HILL -> MapLabel.of(place.name(), type(Font.BOLD | Font.ITALIC, 15), 0, HEIGHTS);
            case HOUSE -> MapLabel.of(place.name(), type(Font.ITALIC, 11.5), 0, INK);
            case PLACE, ALIAS -> MapLabel.of(place.name(), type(Font.ITALIC, 14), 0, INK);
        };
        Point2D centre = buildings.farm(place.hex()).orElse(layout.centre(place.hex()));
        double heading = Math.toRadians(place.angle());
        // A house's name keeps clear of the house. A ridge's may slide far along the ridge.
        double clear = place.kind() == Place.Kind.HOUSE ? 8 + label.size() / 2 : 0;
        double slide = label.width() / (place.kind() == Place.Kind.RIDGE ? 3 : 5);
        List<Spot> spots = new ArrayList<>();
        for (int along = -2; along <= 2; along++) {
            for (int across = -3; across <= 3; across++) {
                double drop = across * label.size() * 0.6 + Math.copySign(clear, across);
                Point2D at = Curves.moved(Curves.moved(centre, heading, along * slide), heading + Math.PI / 2, drop);
                spots.add(new Spot(at, heading, along * along * 1.5 + Math.abs(across) * 1.2));
            }
        }
        settle(label, spots);
    }

    /** Names a road or a stream beside its straightest stretches. */
    private void beside(Course course, double size, Color ink) {
        if (course.name().isEmpty()) {
            return;
        }
        MapLabel label = MapLabel.of(course.name(), type(Font.ITALIC, size), 0, ink);
        int span = (int) (label.width() / Course.SPACING) + 1;
        int starts = course.points().size() - span;
        int times = (int) Math.max(1, Math.round(starts * Course.SPACING / REPEAT / enlargement));
        for (int time = 0; time < times; time++) {
            List<Spot> spots = new ArrayList<>();
            double ideal = starts * (time + 0.5) / times;
            for (int start = starts * time / times; start < starts * (time + 1) / times; start += 5) {
                double cost = Math.abs(start - ideal) * Course.SPACING / 70;
                spots.addAll(eitherSide(course.points().subList(start, start + span + 1), label.size(), cost));
            }
            settle(label, spots);
        }
    }

    private static List<Spot> eitherSide(List<Point2D> stretch, double size, double cost) {
        Point2D first = stretch.get(0);
        Point2D last = stretch.get(stretch.size() - 1);
        Line2D chord = first.getX() <= last.getX() ? new Line2D.Double(first, last) : new Line2D.Double(last, first);
        double heading = Curves.heading(chord.getP1(), chord.getP2());
        List<Spot> spots = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            double bulge = 0;
            double bend = 0;
            for (Point2D point : stretch) {
                bulge = Math.max(bulge, side * chord.relativeCCW(point) * chord.ptLineDist(point));
                bend = Math.max(bend, chord.ptLineDist(point));
            }
            Point2D at = Curves.moved(
                    Curves.between(first, last, 0.5), heading - side * Math.PI / 2, bulge + 4.5 + size * 0.55);
            spots.add(new Spot(at, heading, cost + bend * 0.7 + (side < 0 ? 1 : 0)));
        }
        return spots;
    }

    private void settle(MapLabel label, List<Spot> spots) {
        Rectangle2D sheet = new Rectangle2D.Double(0, 0, layout.width(), layout.height());
        spots.stream()
                .map(spot -> new Spot(
                        spot.centre(),
                        spot.heading(),
                        spot.cost() + clutter(label.roomAt(spot.centre(), spot.heading()))))
                .sorted(Comparator.comparingDouble(Spot::cost))
                .filter(spot -> {
                    Shape room = label.roomAt(spot.centre(), spot.heading());
                    return sheet.contains(room.getBounds2D())
                            && labels.stream().noneMatch(set -> set.overlaps(room))
                            && layout.tags().stream().noneMatch(room::intersects);
                })
                .findFirst()
                .ifPresent(spot -> labels.add(label.movedTo(spot.centre(), spot.heading())));
    }

    private double clutter(Shape room) {
        long farms = layout.hexesIn(room.getBounds2D()).stream()
                .flatMap(hex -> buildings.farm(hex).stream())
                .filter(farm -> room.intersects(farm.getX() - 8, farm.getY() - 6, 16, 12))
                .count();
        long covered = layout.hexesIn(room.getBounds2D()).stream()
                .filter(hex -> layout.map().terrain(hex) != Terrain.CLEAR
                        || layout.map().works().containsKey(hex))
                .map(layout::centre)
                .filter(centre -> room.intersects(centre.getX() - 22, centre.getY() - 22, 44, 44))
                .count();
        return 0.5 * courseIndex.pointsIn(room) + 8 * farms + 1.2 * covered;
    }

    private Font type(int style, double size) {
        return Typefaces.serif(style, size * enlargement);
    }
}
