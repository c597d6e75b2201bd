package vedette.paint;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.codetome.hexameter.core.api.CubeCoordinate;
import org.codetome.hexameter.core.api.Hexagon;
import org.codetome.hexameter.core.api.HexagonOrientation;
import org.codetome.hexameter.core.api.HexagonalGrid;
import org.codetome.hexameter.core.api.HexagonalGridBuilder;
import org.codetome.hexameter.core.api.HexagonalGridLayout;
import org.codetome.hexameter.core.api.Point;
import org.codetome.hexameter.core.api.contract.SatelliteData;
import vedette.api.map.BattleMap;
import vedette.api.map.Direction;
import vedette.api.map.Fit;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Victory;

/** Where a map's hexes lie, in map pixels: the pixels of the screen at a scale of 1. The one adapter to Hexameter. */
public final class MapLayout {
    /** From a hex's centre to a corner. */
    public static final double RADIUS = 36;

    /** From one hex's centre to its neighbour's. */
    public static final double PITCH = RADIUS * Math.sqrt(3);

    /** Hexameter picks the nearest hex that it holds, so it holds a border too. Even, to keep the columns' parity. */
    private static final int BORDER = 2;

    private final BattleMap map;
    private final List<Hex> tagged;
    private final int west;
    private final Hex last;
    private final HexagonalGrid<SatelliteData> grid;
    private final Hexagon<SatelliteData> first;
    private final Point2D gridOffset;
    private final Point2D stepQ;
    private final Point2D stepR;
    private final List<Point2D> cornerOffsets = new ArrayList<>();

    @SuppressWarnings("unchecked") // Hexameter's builder returns raw types.
    public MapLayout(BattleMap map) {
        this(map, List.of());
    }

    private MapLayout(BattleMap map, List<Hex> tagged) {
        this.map = map;
        this.tagged = tagged;
        west = map.grid().northWest().column();
        last = map.grid().southEast();
        grid = new HexagonalGridBuilder<SatelliteData>()
                .setGridLayout(HexagonalGridLayout.RECTANGULAR)
                .setOrientation(HexagonOrientation.FLAT_TOP)
                .setGridWidth(last.column() + 2 * BORDER)
                .setGridHeight(last.row() + 2 * BORDER)
                .setRadius(RADIUS)
                .build();
        first = hexagon(0, 0);
        gridOffset = new Point2D.Double(
                first.getCenterX() - RADIUS + 1.5 * RADIUS * (west - 1), first.getCenterY() - PITCH / 2);
        stepQ = fromFirst(hexagon(1, 0).getCenterX(), hexagon(1, 0).getCenterY());
        stepR = fromFirst(hexagon(0, 1).getCenterX(), hexagon(0, 1).getCenterY());
        for (Point corner : first.getPoints()) {
            cornerOffsets.add(fromFirst(corner.getCoordinateX(), corner.getCoordinateY()));
        }
    }

    /** A scenario's map, on which the names keep clear of the objectives' tags. */
    public static MapLayout of(Scenario scenario) {
        return new MapLayout(
                scenario.map(),
                scenario.victory().objectives().stream()
                        .map(Victory.Objective::hex)
                        .toList());
    }

    /** The room that is kept for those tags. */
    List<Rectangle2D> tags() {
        return tagged.stream()
                .map(this::centre)
                .map(OverlayPainter::objectiveTag)
                .toList();
    }

    public BattleMap map() {
        return map;
    }

    public double width() {
        return RADIUS * (1.5 * (last.column() - west + 1) + 0.5);
    }

    public double height() {
        return PITCH * (last.row() + 0.5);
    }

    /** The centre of any hex, on the map or off it. */
    public Point2D centre(Hex hex) {
        int q = hex.q() - 1;
        int r = hex.r();
        return new Point2D.Double(
                RADIUS + (hex.q() - west) * stepQ.getX() + r * stepR.getX(),
                PITCH / 2 + q * stepQ.getY() + r * stepR.getY());
    }

    /** The six corners, clockwise from the east. */
    public List<Point2D> corners(Hex hex) {
        Point2D centre = centre(hex);
        return cornerOffsets.stream()
                .<Point2D>map(to -> new Point2D.Double(centre.getX() + to.getX(), centre.getY() + to.getY()))
                .toList();
    }

    /** The two ends of a hex's side, clockwise round that hex. */
    public List<Point2D> side(Hex hex, Direction direction) {
        List<Point2D> corners = corners(hex);
        return List.of(corners.get((direction.ordinal() + 4) % 6), corners.get((direction.ordinal() + 5) % 6));
    }

    /** The two ends of a hexside. */
    public List<Point2D> ends(Hexside side) {
        return side(side.first(), Direction.ALL.get(side.first().neighbours().indexOf(side.second())));
    }

    public Point2D middle(Hexside side) {
        return Curves.between(centre(side.first()), centre(side.second()), 0.5);
    }

    public Path2D outline(Hex hex) {
        Path2D outline = Curves.through(corners(hex));
        outline.closePath();
        return outline;
    }

    /** The hex of the map that holds a point. */
    public Optional<Hex> hexAt(double x, double y) {
        if (x < 0 || y < 0 || x > width() || y > height()) {
            return Optional.empty();
        }
        Hexagon<SatelliteData> found = grid.getByPixelCoordinate(x + gridOffset.getX(), y + gridOffset.getY())
                .get();
        return Optional.of(Hex.axial(found.getGridX() - first.getGridX() + 1, found.getGridZ() - first.getGridZ()))
                .filter(map::contains);
    }

    /** The hexes of the map that may touch a rectangle, row by row from the top. */
    public List<Hex> hexesIn(Rectangle2D area) {
        int left = Math.max(west, (int) (area.getMinX() / stepQ.getX()) + west - 1);
        int right = Math.min(last.column(), (int) (area.getMaxX() / stepQ.getX()) + west);
        int bottom = Math.min(last.row(), (int) (area.getMaxY() / PITCH) + 1);
        List<Hex> hexes = new ArrayList<>();
        for (int row = Math.max(1, (int) (area.getMinY() / PITCH)); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                hexes.add(new Hex(column, row));
            }
        }
        return hexes;
    }

    /** Takes map pixels to the pixels of a picture that is so fitted. */
    public AffineTransform toPicture(Fit fit) {
        Hex origin = Hex.axial(0, 0);
        double xSouth = fit.xr() / PITCH;
        double ySouth = fit.yr() / PITCH;
        AffineTransform transform = new AffineTransform(
                (fit.xq() - xSouth * stepQ.getY()) / stepQ.getX(),
                (fit.yq() - ySouth * stepQ.getY()) / stepQ.getX(),
                xSouth,
                ySouth,
                fit.x0(),
                fit.y0());
        transform.translate(-centre(origin).getX(), -centre(origin).getY());
        return transform;
    }

    /** Hexameter's hex so many axial steps from 0101. */
    private Hexagon<SatelliteData> hexagon(int dq, int dr) {
        return grid.getByCubeCoordinate(CubeCoordinate.fromCoordinates(BORDER + dq, BORDER / 2 + dr))
                .get();
    }

    private Point2D fromFirst(double x, double y) {
        return new Point2D.Double(x - first.getCenterX(), y - first.getCenterY());
    }
}
