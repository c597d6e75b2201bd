package vedette.editor.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Place;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.Terrain;
import vedette.api.map.Watercourse;
import vedette.paint.KindPainter;
import vedette.paint.Pen;
import vedette.paint.TilePainter;
import vedette.paint.Typefaces;

/**
 * Paints a map as a plain diagram of what the rules read. Unlike the printed look it prepares nothing, so it can follow
 * every move of a stroke.
 *
 * @param picture what lies under the diagram, which is then drawn thinly
 * @param figures whether hexes show their numbers and levels
 */
record DiagramPainter(BattleMap map, Optional<TilePainter> picture, boolean figures) implements TilePainter {
    private static final Color INK = new Color(0x3a3526);
    private static final Color PAPER = new Color(0xfffdf6);
    private static final Color LOWLAND = new Color(0xe4ebc8);
    private static final Color HIGHLAND = new Color(0xb98f57);
    private static final Color WATER = new Color(0x2f7fc1);
    private static final Color EARTH = new Color(0x7a3b12);

    /** The level at which the tint is half way to its darkest. */
    private static final double HALF_TINT = 7;

    private static final double SMALLEST_RULED = 0.12;
    private static final double SMALLEST_LETTERED = 0.4;

    /** How far a name may reach from its hex, in map pixels. */
    static final double NAME_REACH = 110;

    @Override
    public BufferedImage paint(double scale, int left, int top, int width, int height) {
        BufferedImage image = picture.map(under -> under.paint(scale, left, top, width, height))
                .orElseGet(() -> new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE));
        Pen pen = Pen.on(image, scale, left, top);
        Rectangle2D area = new Rectangle2D.Double(left / scale, top / scale, width / scale, height / scale);
        List<Hex> hexes = EndlessGrid.hexesIn(map.grid(), area);
        hexes.forEach(hex -> ground(pen, hex, scale));
        KindPainter.hexsides(pen, EndlessGrid.ANY, map, hexes);
        Set<Hex> near = new HashSet<>(hexes);
        sides(pen, side -> near.contains(side.first()) || near.contains(side.second()));
        if (figures && scale >= SMALLEST_LETTERED) {
            hexes.forEach(hex -> figures(pen, hex));
        }
        map.places().stream()
                .filter(place -> place.kind() != Place.Kind.ALIAS && scale >= SMALLEST_RULED)
                .filter(place -> Pen.disc(
                                EndlessGrid.centre(place.hex()).getX(),
                                EndlessGrid.centre(place.hex()).getY(),
                                NAME_REACH)
                        .intersects(area))
                .forEach(place -> name(pen, place));
        return image;
    }

    private void ground(Pen pen, Hex hex, double scale) {
        Shape outline = EndlessGrid.ANY.outline(hex);
        Terrain terrain = map.terrain(hex);
        Color bare = Pen.mixed(LOWLAND, HIGHLAND, map.level(hex) / (map.level(hex) + HALF_TINT));
        Color tint = terrain == Terrain.CLEAR ? bare : Pen.mixed(bare, cover(terrain), 0.6);
        pen.fill(outline, picture.isEmpty() ? tint : Pen.faded(tint, terrain == Terrain.CLEAR ? 0.12 : 0.5));
        KindPainter.hex(pen, EndlessGrid.ANY, hex, map.kind(hex));
        if (scale < SMALLEST_RULED) {
            return;
        }
        pen.draw(outline, Pen.faded(INK, 0.3), 1 / Math.max(1, scale));
        Pen inside =
                pen.at(EndlessGrid.centre(hex).getX(), EndlessGrid.centre(hex).getY(), 0);
        for (int x = -13; x <= 13 && terrain != Terrain.CLEAR; x += 13) {
            inside.fill(
                    terrain == Terrain.TOWN
                            ? new Rectangle2D.Double(x - 4.5, -3, 9, 11)
                            : Pen.disc(x, x == 0 ? -1 : 6, terrain == Terrain.WOODS ? 8 : 3),
                    cover(terrain).darker());
        }
        Optional.ofNullable(map.works().get(hex))
                .ifPresent(works -> inside.draw(
                        Pen.disc(0, 0, 26),
                        EARTH,
                        switch (works) {
                            case BREASTWORKS -> Pen.dashed(4, 3, 4);
                            case TRENCH -> Pen.dashed(6, 11, 5);
                            case SUNKEN_ROAD -> Pen.dashed(2, 30, 10);
                        }));
    }

    private void sides(Pen pen, Predicate<Hexside> shows) {
        map.slopes().forEach((side, slope) -> {
            if (shows.test(side)) {
                pen.draw(
                        along(side), EARTH, Pen.dashed(slope == Slope.STEEP ? 8 : 14, slope == Slope.STEEP ? 2 : 4, 4));
            }
        });
        map.watercourses()
                .forEach(water -> water.sides().stream()
                        .filter(shows)
                        .forEach(side ->
                                pen.draw(along(side), WATER, water.kind() == Watercourse.Kind.CREEK ? 8 : 3.5)));
        map.fords().stream().filter(shows).forEach(side -> pen.draw(along(side), PAPER, Pen.dashed(6, 5, 5)));
        for (Road road : map.roads()) {
            Path2D way = new Path2D.Double();
            IntStream.range(1, road.hexes().size())
                    .mapToObj(i ->
                            new Hexside(road.hexes().get(i - 1), road.hexes().get(i)))
                    .filter(shows)
                    .forEach(side -> way.append(
                            new Line2D.Double(EndlessGrid.centre(side.first()), EndlessGrid.centre(side.second())),
                            false));
            road(pen, way, road.kind());
        }
    }

    private static void road(Pen pen, Shape way, Road.Kind kind) {
        switch (kind) {
            case PIKE -> {
                pen.draw(way, INK, 9);
                pen.draw(way, new Color(0xe8a838), 6.5);
            }
            case ROAD -> {
                pen.draw(way, INK, 6);
                pen.draw(way, PAPER, 3.6);
            }
            case TRAIL -> pen.draw(way, INK, Pen.dashed(2.4, 7, 5));
            case RAILROAD -> {
                pen.draw(way, INK, 2);
                pen.draw(way, INK, Pen.dashed(9, 1.6, 7));
            }
        }
    }

    private void figures(Pen pen, Hex hex) {
        Point2D centre = EndlessGrid.centre(hex);
        if (picture.isEmpty()) {
            pen.write(
                    map.label(hex), Typefaces.semiBold(9), Pen.faded(INK, 0.6), centre.getX(), centre.getY() - 20, 34);
        }
        if (map.level(hex) > 0) {
            pen.fill(Pen.disc(centre.getX(), centre.getY() + 21, 8), Pen.faded(PAPER, 0.75));
            pen.write(
                    Integer.toString(map.level(hex)),
                    Typefaces.semiBold(11),
                    INK,
                    centre.getX(),
                    centre.getY() + 25,
                    14);
        }
    }

    private static void name(Pen pen, Place place) {
        Point2D centre = EndlessGrid.centre(place.hex());
        Shape letters = Pen.letters(place.name(), Typefaces.semiBold(14));
        Pen turned = pen.at(centre.getX(), centre.getY(), Math.toRadians(place.angle()));
        turned.graphics()
                .scale(
                        Math.min(
                                1,
                                2
                                        * (NAME_REACH - 8)
                                        / Math.max(1, letters.getBounds2D().getWidth())),
                        1);
        turned.graphics().translate(-letters.getBounds2D().getCenterX(), 4);
        turned.draw(letters, PAPER, 3.5);
        turned.fill(letters, INK);
    }

    private static Shape along(Hexside side) {
        List<Point2D> ends = EndlessGrid.ANY.ends(side);
        return new Line2D.Double(ends.get(0), ends.get(1));
    }

    private static Color cover(Terrain terrain) {
        return new Color(
                switch (terrain) {
                    case CLEAR, ORCHARD -> 0x9cc060;
                    case WOODS -> 0x4f8f45;
                    case TOWN -> 0xb5705c;
                });
    }
}
