package vedette.ui.board;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * Which part of the map shows, and how large.
 *
 * @param map the whole map, in map pixels
 * @param centre the map pixel in the middle of the window
 * @param level the zoom in whole steps, so that painted tiles can be used again; 0 is life size
 * @param width the size of the window on the map
 * @param density the screen's output scale
 */
public record Camera(Rectangle2D map, Point2D centre, int level, double width, double height, double density) {
    private static final double STEP = 1.2;
    private static final int CLOSEST = 5;
    private static final int FURTHEST = -24;

    /** How far past the map's edge the window may look, so that no hex is stuck under a bar or the minimap. */
    private static final double OVERSHOOT = 110;

    public static Camera over(Rectangle2D map) {
        return new Camera(map, middle(map), 0, 0, 0, 1);
    }

    public double zoom() {
        return Math.pow(STEP, level);
    }

    /** Device pixels to a map pixel. */
    public double scale() {
        return zoom() * density;
    }

    /** Where the map's top left corner lies in the window. It is on a device pixel, which keeps tiles sharp. */
    public Point2D origin() {
        return new Point2D(snap(width / 2 - centre.getX() * zoom()), snap(height / 2 - centre.getY() * zoom()));
    }

    public Point2D toMap(Point2D inWindow) {
        return inWindow.subtract(origin()).multiply(1 / zoom());
    }

    public Point2D toWindow(Point2D onMap) {
        return onMap.multiply(zoom()).add(origin());
    }

    public Rectangle2D showing() {
        Point2D corner = toMap(Point2D.ZERO);
        return new Rectangle2D(corner.getX(), corner.getY(), width / zoom(), height / zoom());
    }

    public Camera sized(double newWidth, double newHeight, double newDensity) {
        Point2D grown = new Point2D(newWidth - width, newHeight - height).multiply(0.5 / zoom());
        return new Camera(map, centre, level, newWidth, newHeight, newDensity)
                .on(width == 0 ? centre : centre.add(grown));
    }

    public Camera on(Point2D point) {
        Point2D kept =
                new Point2D(within(point.getX(), map.getWidth(), width), within(point.getY(), map.getHeight(), height));
        return new Camera(map, kept, level, width, height, density);
    }

    /** This window, looking where another does. */
    public Camera like(Camera other) {
        return at(other.level).on(other.centre);
    }

    public Camera dragged(Point2D by) {
        return on(centre.subtract(by.multiply(1 / zoom())));
    }

    /** Zooms, and keeps the same ground under a point of the window. */
    public Camera zoomed(int steps, Point2D pivot) {
        Camera next = at(Math.min(CLOSEST, Math.max(Math.min(level, levelToFit(map)), level + steps)));
        return next.on(toMap(pivot)
                .add(new Point2D(width / 2, height / 2).subtract(pivot).multiply(1 / next.zoom())));
    }

    /** Centres a box, at life size or as much smaller as it needs, but no smaller than a given level. */
    public Camera framing(Rectangle2D box, int furthest) {
        return at(Math.max(furthest, levelToFit(box))).on(middle(box));
    }

    public Camera wholeMap() {
        return framing(map, FURTHEST);
    }

    /** Moves only if the box is not well inside the window. */
    public Camera revealing(Rectangle2D box) {
        Rectangle2D seen = showing();
        double margin = Math.min(OVERSHOOT / zoom(), seen.getHeight() / 4);
        Rectangle2D clear = new Rectangle2D(
                seen.getMinX(), seen.getMinY() + margin * 0.7, seen.getWidth(), seen.getHeight() - margin * 1.7);
        return clear.contains(box) ? this : on(middle(box));
    }

    public double snap(double length) {
        return Math.round(length * density) / density;
    }

    private Camera at(int newLevel) {
        return new Camera(map, centre, newLevel, width, height, density);
    }

    private int levelToFit(Rectangle2D box) {
        double fit = Math.min(width / box.getWidth(), height / box.getHeight());
        return (int) Math.max(FURTHEST, Math.min(0, Math.floor(Math.log(fit) / Math.log(STEP))));
    }

    private double within(double wanted, double extent, double window) {
        double least = (window / 2 - OVERSHOOT) / zoom();
        return least > extent / 2 ? extent / 2 : Math.max(least, Math.min(extent - least, wanted));
    }

    private static Point2D middle(Rectangle2D box) {
        return new Point2D(box.getMinX() + box.getWidth() / 2, box.getMinY() + box.getHeight() / 2);
    }
}
