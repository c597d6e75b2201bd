package vedette.content.imports;

import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.MapBuilder;
import vedette.api.map.MapSheet;
import vedette.api.map.Numbering;
import vedette.api.map.Picture;
import vedette.api.map.Stagger;
import vedette.api.map.TerrainKinds;
import vedette.content.formats.FileProblems;

/** Finds which hexes a VASSAL board has: those on its picture that no track or holding box covers. */
final class VassalBoard {

    private static final int LARGEST = 500;

    /** A zone with no grid has no hexes. */
    private record Zone(Polygon outline, Optional<Area> area) {}

    /** Hexes that are numbered alike. */
    private record Area(VassalGrid grid, String format) {}

    /** A hex's column and row on the picture, from any origin. */
    private record Cell(int x, int y) {}

    private final Rectangle picture;
    private final ImportWarnings warnings;
    private final VassalGrid lattice;
    private final Map<Cell, Area> hexes = new LinkedHashMap<>();

    VassalBoard(XmlPart board, Rectangle picture, FileProblems problems, ImportWarnings warnings) {
        this.picture = picture;
        this.warnings = warnings;
        XmlPart holder =
                VassalModule.descendants(board, "zonedgrid").findFirst().orElse(board);
        Optional<VassalGrid> background = VassalGrid.of(holder, picture);
        List<Zone> zones = VassalModule.descendants(holder, "zone")
                .map(zone -> zone(zone, background))
                .toList();
        lattice = zones.stream()
                .filter(zone -> zone.area().isPresent())
                .max(Comparator.comparingDouble(
                        zone -> zone.outline().getBounds().getWidth()
                                * zone.outline().getBounds().getHeight()))
                .filter(zone -> background.isEmpty()
                        || zone.outline().getBounds().getWidth()
                                        * zone.outline().getBounds().getHeight()
                                        * 4
                                > picture.getWidth() * picture.getHeight())
                .flatMap(Zone::area)
                .map(Area::grid)
                .or(() -> background)
                .orElseThrow(() -> problems.fatal(board.line(), "this board's hex grid belongs to no zone"));
        if (Math.min(lattice.lineStep(), lattice.hexStep()) * 2 * LARGEST < Math.max(picture.width, picture.height)
                || lattice.hexStep() < 1) {
            throw problems.fatal(lattice.grid().line(), "the grid has more hexes than the limit of 500 x 500");
        }
        Point2D far = new Point2D.Double(picture.width, picture.height);
        for (int line = lattice.lineAt(new Point2D.Double()) - 1; line <= lattice.lineAt(far) + 1; line++) {
            for (int place = lattice.placeAt(new Point2D.Double()) - 1; place <= lattice.placeAt(far) + 1; place++) {
                Cell cell = lattice.isSideways() ? new Cell(place, line) : new Cell(line, place);
                Point2D centre = centre(cell);
                zones.stream()
                        .filter(zone -> zone.outline().contains(centre))
                        .findFirst()
                        .map(Zone::area)
                        .orElse(background.map(grid -> new Area(grid, "")))
                        .filter(area -> isOnPicture(centre) && fits(area.grid(), centre))
                        .ifPresent(area -> hexes.put(cell, area));
            }
        }
        problems.throwIfAny();
        if (hexes.size() < 4 || Math.max(span(hexes.keySet()).width, span(hexes.keySet()).height) > LARGEST) {
            throw problems.fatal(
                    board.line(),
                    "the board has " + hexes.size() + " hexes with a number, and a map has from 2 x 2 to 500 x 500");
        }
    }

    BattleMap map(String title, String pictureName, String hash) {
        Rectangle span = span(hexes.keySet());
        Grid grid = grid(span);
        MapBuilder map = new MapBuilder(title.toLowerCase(Locale.ROOT), title, grid);
        List<Picture.Pin> pins = new ArrayList<>();
        for (int x = 0; x < span.width; x++) {
            for (int y = 0; y < span.height; y++) {
                Cell cell = new Cell(span.x + x, span.y + y);
                if (!hexes.containsKey(cell)) {
                    map.terrain(grid.hex(x, y), TerrainKinds.IMPASSABLE);
                }
                if ((x == 0 || x == span.width - 1) && (y == 0 || y == span.height - 1)) {
                    pins.add(new Picture.Pin(
                            grid.hex(x, y),
                            Math.round(10 * centre(cell).getX()) / 10.0,
                            Math.round(10 * centre(cell).getY()) / 10.0));
                }
            }
        }
        if (span.width * span.height > hexes.size()) {
            warnings.add(Names.counted(span.width * span.height - hexes.size(), "hex lies", "hexes lie")
                    + " off the picture or under a chart, and will be impassable");
        }
        return map.picture(new Picture(pictureName, hash, pins, false)).build();
    }

    private Grid grid(Rectangle span) {
        boolean shifted = lattice.isShifted(lattice.isSideways() ? span.y : span.x);
        Stagger stagger = lattice.isSideways()
                ? (shifted ? Stagger.FIRST_ROW_RIGHT : Stagger.FIRST_ROW_LEFT)
                : (shifted ? Stagger.FIRST_COLUMN_LOW : Stagger.FIRST_COLUMN_HIGH);
        Map<Area, List<Cell>> areas = hexes.keySet().stream()
                .collect(Collectors.groupingBy(
                        cell -> Objects.requireNonNull(hexes.get(cell)), LinkedHashMap::new, Collectors.toList()));
        List<MapSheet> sheets = areas.entrySet().stream()
                .sorted(Comparator.comparingInt(area -> area.getValue().size()))
                .flatMap(area -> sheet(area.getKey(), span(area.getValue()), span).stream())
                .toList();
        Grid plain = new Grid(span.width, span.height, stagger, Numbering.STANDARD);
        Grid grid = sheets.isEmpty()
                ? plain
                : areas.size() == 1
                        ? new Grid(
                                span.width, span.height, stagger, sheets.get(0).numbering())
                        : new Grid(
                                span.width,
                                span.height,
                                stagger,
                                sheets.get(0).numbering().prefixed("X"),
                                sheets);
        if (sheets.size() < areas.size()
                || grid.ambiguousLabel().isPresent()
                || hexes.entrySet().stream().anyMatch(hex -> !isLabelled(grid, span, hex.getKey(), hex.getValue()))) {
            warnings.add(
                    "the module gives these hexes no numbers that a map can have, so they are numbered from 0101. Change that under Numbers in the editor");
            return plain;
        }
        if (!lattice.keepsItsStyle()) {
            warnings.add("the hexes keep their numbers, but are written as in " + grid.label(grid.middle()));
        }
        return grid;
    }

    private boolean isLabelled(Grid grid, Rectangle span, Cell cell, Area area) {
        int[] numbers = area.grid().numbers(centre(cell));
        return new MapSheet(0, 0, 1, 1, area.grid().style(area.format(), numbers[0], numbers[1]))
                .label(0, 0)
                .equals(grid.label(grid.hex(cell.x() - span.x, cell.y() - span.y)));
    }

    private Optional<MapSheet> sheet(Area area, Rectangle own, Rectangle whole) {
        int[] one = area.grid().numbers(centre(new Cell(own.x, own.y)));
        int[] other = area.grid().numbers(centre(new Cell(own.x + own.width - 1, own.y + own.height - 1)));
        return area.grid()
                .numbering()
                .filter(any -> Math.min(Math.min(one[0], other[0]), Math.min(one[1], other[1])) >= 0)
                .map(any -> new MapSheet(
                        own.x - whole.x,
                        own.y - whole.y,
                        own.width,
                        own.height,
                        area.grid().style(area.format(), Math.min(one[0], other[0]), Math.min(one[1], other[1]))));
    }

    /** A hex whose centre is at the very edge is only half there. */
    private boolean isOnPicture(Point2D centre) {
        double margin = lattice.hexStep() / 5;
        return picture.contains(centre.getX() - margin, centre.getY() - margin, 2 * margin, 2 * margin);
    }

    /** Whether a grid has a hex at a point. One that would be numbered below 0 is in the margin. */
    private boolean fits(VassalGrid grid, Point2D centre) {
        if (grid.hexStep() < 1
                || grid.centre(grid.lineAt(centre), grid.placeAt(centre)).distance(centre) > lattice.hexStep() / 4
                || Math.abs(grid.hexStep() / lattice.hexStep() - 1) > 0.02) {
            warnings.add("a part of the board has another grid, and is left out");
            return false;
        }
        int[] numbers = grid.numbers(centre);
        Numbering.Spelling spelling = grid.style("", 1, 1).spelling();
        boolean numbered = numbers[0] >= (spelling.columns() == Numbering.Figures.LETTERS ? 1 : 0)
                && numbers[1] >= (spelling.rows() == Numbering.Figures.LETTERS ? 1 : 0)
                && Math.max(numbers[0], numbers[1]) <= Numbering.Count.HIGHEST_FIRST;
        if (grid.numbering().isPresent() && !numbered) {
            warnings.add("hexes that the module numbers below 0, or above 500, are left out");
        }
        return grid.numbering().isEmpty() || numbered;
    }

    private Point2D centre(Cell cell) {
        return lattice.isSideways() ? lattice.centre(cell.y(), cell.x()) : lattice.centre(cell.x(), cell.y());
    }

    private static Rectangle span(Collection<Cell> cells) {
        return cells.stream()
                .map(cell -> new Rectangle(cell.x(), cell.y(), 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }

    private static Zone zone(XmlPart zone, Optional<VassalGrid> background) {
        Polygon outline = new Polygon();
        Pattern.compile("(-?\\d{1,9}) ?, ?(-?\\d{1,9})")
                .matcher(zone.text("path"))
                .results()
                .forEach(point -> outline.addPoint(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2))));
        Optional<VassalGrid> grid = zone.isOn("useparentgrid") ? background : VassalGrid.of(zone, outline.getBounds());
        return new Zone(
                outline,
                grid.map(own -> new Area(
                        own,
                        own.style(zone.text("locationformat"), 1, 1).equals(own.style("", 1, 1))
                                ? ""
                                : zone.text("locationformat"))));
    }
}
