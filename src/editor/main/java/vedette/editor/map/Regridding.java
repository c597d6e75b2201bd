package vedette.editor.map;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Fit;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.MapBuilder;
import vedette.api.map.MapSheet;
import vedette.api.map.Numbering;
import vedette.api.map.Picture;
import vedette.api.map.Picture.Pin;
import vedette.api.map.Place;
import vedette.api.map.Relief;
import vedette.api.map.Stagger;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKinds;
import vedette.api.map.Watercourse;

/**
 * A change of a map's size or stagger, which carries all that is on it to the new grid.
 *
 * @param forth where each old hex goes, which may be off the new map
 * @param back where each new hex came from
 */
record Regridding(Grid grid, UnaryOperator<Hex> forth, UnaryOperator<Hex> back) {
    static final int SMALLEST = 2;
    static final int LARGEST = 500;

    /**
     * Adds so many lines of hexes at each edge, as the map is played; a negative number takes them away. Hexes keep
     * their numbers where a picture prints them. Empty if the map would be too small or too large.
     */
    static Optional<Regridding> byEdges(BattleMap map, int north, int east, int south, int west) {
        Grid old = map.grid();
        int across = across(old) + west + east;
        int down = old.southEast().row() + north + south;
        if (Math.min(across, down) < SMALLEST || Math.max(across, down) > LARGEST) {
            return Optional.empty();
        }
        int edge = old.northWest().column() - west;
        boolean turned = old.stagger().isTurned();
        Numbering was = old.numbering();
        Numbering numbering = map.picture().isEmpty()
                ? was
                : was.counting(
                        turned
                                ? kept(was.columns(), was.spelling().columns(), north, south)
                                : kept(was.columns(), was.spelling().columns(), west, east),
                        turned
                                ? kept(was.rows(), was.spelling().rows(), east, west)
                                : kept(was.rows(), was.spelling().rows(), north, south));
        // Only a move by an even number of columns leaves every hex beside the same neighbours.
        return Arrays.stream(Stagger.values())
                .filter(stagger -> stagger.isTurned() == turned)
                .map(stagger -> new Grid(turned ? down : across, turned ? across : down, stagger, numbering))
                .filter(grid -> (grid.northWest().column() - edge) % 2 == 0)
                .findFirst()
                .map(grid -> sliding(old, grid, grid.northWest().column() - edge, north));
    }

    /** Each hex goes to the one with the same number. */
    static Regridding byNumbers(Grid old, Grid grid) {
        return new Regridding(grid, sameNumber(old, grid), sameNumber(grid, old));
    }

    /** The hexes from west to east, as the map is played. */
    static int across(Grid grid) {
        return grid.southEast().column() - grid.northWest().column() + 1;
    }

    /** New ground is clear, at the level of the nearest old edge. A road or stream is cut where its hexes part. */
    BattleMap apply(BattleMap map) {
        MapBuilder next = new MapBuilder(map.id(), map.title(), grid);
        EndlessGrid.each(grid, hex -> {
            Hex was = back.apply(hex);
            next.level(hex, map.level(nearest(map.grid(), was)));
            next.terrain(hex, map.contains(was) ? map.kind(was) : TerrainKinds.of(Terrain.CLEAR));
        });
        map.kinds().forEach(next::define);
        map.hexsides().entrySet().stream()
                .filter(side -> survives(side.getKey()))
                .forEach(side -> next.hexside(moved(side.getKey()), side.getValue()));
        map.credits().forEach(next::credit);
        RoadEdits.moved(map.roads(), forth, this::survives).forEach(next::road);
        for (Watercourse water : WaterEdits.without(map.watercourses(), side -> !survives(side))) {
            next.watercourse(new Watercourse(
                    water.name(),
                    water.kind(),
                    water.sides().stream().map(this::moved).toList()));
        }
        map.fords().stream().filter(this::survives).map(this::moved).forEach(next::ford);
        map.slopes().keySet().stream()
                .filter(this::survives)
                .forEach(side -> next.slope(
                        moved(side), Objects.requireNonNull(map.slopes().get(side))));
        map.works().entrySet().stream()
                .filter(works -> survives(works.getKey()))
                .forEach(works -> next.works(forth.apply(works.getKey()), works.getValue()));
        map.places().stream()
                .filter(place -> survives(place.hex()))
                .forEach(place ->
                        next.place(new Place(place.name(), forth.apply(place.hex()), place.kind(), place.angle())));
        map.relief().map(relief -> moved(relief, map.grid())).ifPresent(next::relief);
        next.pictures(map.pictures().stream()
                .flatMap(picture -> moved(picture).stream())
                .toList());
        return next.build();
    }

    /** Whether anything that has been painted would be lost. */
    boolean losesPaint(BattleMap map) {
        BattleMap returned = new Regridding(map.grid(), /* forth= */ back, /* back= */ forth).apply(apply(map));
        return !MapDifferences.between(map, returned).isEmpty();
    }

    private boolean survives(Hex hex) {
        return grid.contains(forth.apply(hex));
    }

    private boolean survives(Hexside side) {
        return survives(side.first())
                && survives(side.second())
                && forth.apply(side.first()).distanceTo(forth.apply(side.second())) == 1;
    }

    private Hexside moved(Hexside side) {
        return new Hexside(forth.apply(side.first()), forth.apply(side.second()));
    }

    private Relief moved(Relief relief, Grid old) {
        Point2D from = EndlessGrid.centre(old.northWest());
        Point2D to = EndlessGrid.centre(forth.apply(old.northWest()));
        return ReliefEdits.cut(
                relief,
                grid,
                to.getX() - EndlessGrid.indent(grid) - from.getX() + EndlessGrid.indent(old),
                to.getY() - from.getY());
    }

    /** A pin must be on the map. If one falls off, the same fit is pinned at the new corners. */
    private Optional<Picture> moved(Picture picture) {
        List<Pin> pins = picture.pins().stream()
                .map(pin -> new Pin(forth.apply(pin.hex()), pin.x(), pin.y()))
                .toList();
        return Fit.of(pins)
                .map(fit -> new Picture(
                        picture.name(),
                        picture.hash(),
                        pins.stream().allMatch(pin -> grid.contains(pin.hex())) ? pins : atCorners(fit),
                        picture.upright()));
    }

    private List<Pin> atCorners(Fit fit) {
        int right = grid.columns() - 1;
        int bottom = grid.rows() - 1;
        return Stream.of(grid.hex(0, 0), grid.hex(right, 0), grid.hex(right, bottom), grid.hex(0, bottom))
                .map(hex -> new Pin(hex, GridFit.rounded(fit.x(hex)), GridFit.rounded(fit.y(hex))))
                .toList();
    }

    /** Every hex moves by so many columns and rows of the lattice, and takes its sheet with it. */
    static Regridding sliding(Grid old, Grid grid, int columns, int rows) {
        UnaryOperator<Hex> forth = hex -> new Hex(hex.column() + columns, hex.row() + rows);
        Stream<MapSheet> moved = old.sheets().stream().map(sheet -> {
            Hex corner = forth.apply(old.hex(sheet.left(), sheet.top()));
            return new MapSheet(grid.x(corner), grid.y(corner), sheet.columns(), sheet.rows(), sheet.numbering());
        });
        return new Regridding(
                new Grid(
                        grid.columns(),
                        grid.rows(),
                        grid.stagger(),
                        grid.numbering(),
                        Stream.concat(moved, grid.sheets().stream()).toList()),
                forth,
                hex -> new Hex(hex.column() - columns, hex.row() - rows));
    }

    private static UnaryOperator<Hex> sameNumber(Grid from, Grid to) {
        return hex -> HexNumber.of(from, hex).on(to);
    }

    private static Numbering.Count kept(Numbering.Count count, Numbering.Figures figures, int atStart, int atEnd) {
        int first = count.first() - (count.backwards() ? atEnd : atStart);
        return new Numbering.Count(
                Math.max(figures == Numbering.Figures.LETTERS ? 1 : 0, Math.min(Numbering.Count.HIGHEST_FIRST, first)),
                count.backwards());
    }

    private static Hex nearest(Grid grid, Hex hex) {
        return new Hex(
                Math.max(grid.northWest().column(), Math.min(grid.southEast().column(), hex.column())),
                Math.max(1, Math.min(grid.southEast().row(), hex.row())));
    }
}
