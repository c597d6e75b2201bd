package vedette.ui.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Paints a map's ground, in tiles that join without a seam. Any number of threads may share one. */
public final class TerrainPainter {
    private static final Color NEATLINE = new Color(0x4d4630);

    /** Below this scale no name could be read. */
    private static final double SMALLEST_LETTERED = 0.13;

    private final MapLayout layout;
    private final Wash wash;
    private final Roads roads;
    private final Waters waters;
    private final Traces traces = new Traces();
    private final Buildings buildings;
    private final HexGrid grid;
    private final Map<Double, List<Label>> labelsByEnlargement = new ConcurrentHashMap<>();

    /** Works out all that tiles share, which takes a moment on a large map. */
    public TerrainPainter(MapLayout layout) {
        this.layout = layout;
        wash = new Wash(layout);
        roads = new Roads(layout);
        waters = new Waters(layout);
        roads.ways().forEach(way -> traces.add(way.course()));
        waters.reaches().forEach(reach -> traces.add(reach.course()));
        buildings = new Buildings(layout, traces);
        grid = new HexGrid(layout);
    }

    /**
     * A rectangle of the map as it looks at a scale: {@code left} and {@code top} are map pixels times the scale. The
     * image holds premultiplied ARGB ints, and is transparent beyond the map.
     */
    public BufferedImage paint(double scale, int left, int top, int width, int height) {
        Tile tile = new Tile(scale, left, top, width, height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Pen pen = Pen.on(image, scale, left, top);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        wash.paint(pixels, tile, () -> new Trees(layout).paint(pen, tile));
        buildings.paint(pen, tile);
        grid.paint(pen, tile);
        new Earthworks(layout, roads).paint(pen, tile);
        waters.paint(pen, tile);
        roads.paint(pen, tile);
        for (Label label : labels(scale)) {
            if (label.room().intersects(tile.area(label.size()))) {
                label.paint(pen);
            }
        }
        trim(pen, tile);
        return image;
    }

    List<Label> labels(double scale) {
        if (scale < SMALLEST_LETTERED) {
            return List.of();
        }

        return labelsByEnlargement.computeIfAbsent(
                Lettering.enlargementAt(scale),
                size -> new Lettering(layout, traces, buildings, size).set(roads, waters));
    }

    /** Rules the sheet's edge, and cuts off what lies beyond it. */
    private void trim(Pen pen, Tile tile) {
        Rectangle2D sheet = new Rectangle2D.Double(0, 0, layout.width(), layout.height());
        Rectangle2D area = tile.area(2 / tile.scale());
        if (!sheet.contains(area)) {
            pen.draw(sheet, NEATLINE, 2.5 / tile.scale());
            Area beyond = new Area(area);
            beyond.subtract(new Area(sheet));
            pen.graphics().setComposite(AlphaComposite.Clear);
            pen.fill(beyond, NEATLINE);
        }
    }
}
