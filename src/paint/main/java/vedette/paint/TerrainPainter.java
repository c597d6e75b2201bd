package vedette.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.library.Scan;
import vedette.api.map.Picture;

/** Paints a map's ground. */
public final class TerrainPainter implements TilePainter {
    private static final Color PAPER = new Color(0xf1ecd9);
    private static final Color NEATLINE = new Color(0x4d4630);

    /** Below this scale no name could be read. */
    private static final double SMALLEST_LETTERED = 0.13;

    private final MapLayout layout;
    private final ReliefShader shader;
    private final RoadPainter roads;
    private final WaterPainter waters;
    private final CourseIndex courseIndex = new CourseIndex();
    private final BuildingPainter buildings;
    private final HexGrid grid;
    private final Map<Double, List<MapLabel>> labelsByEnlargement = new ConcurrentHashMap<>();

    /** Works out all that tiles share, which takes a moment on a large map. */
    public TerrainPainter(MapLayout layout) {
        this.layout = layout;
        shader = new ReliefShader(layout);
        roads = new RoadPainter(layout);
        waters = new WaterPainter(layout);
        roads.ways().forEach(way -> courseIndex.add(way.course()));
        waters.reaches().forEach(reach -> courseIndex.add(reach.course()));
        buildings = new BuildingPainter(layout, courseIndex);
        grid = new HexGrid(layout);
    }

    /** This map on its pictures, if all are given. Where none reaches there is bare paper. */
    public TilePainter on(Map<Picture, Scan> scans, PictureMode look) {
        if (look == PictureMode.DRAWN
                || scans.size() < Math.max(1, layout.map().pictures().size())) {
            return this;
        }
        TilePainter picture = new SheetsPainter(layout, layout.map().grid(), scans);
        TerrainCodes codes = new TerrainCodes(layout);
        return (scale, left, top, width, height) -> {
            MapTile tile = new MapTile(scale, left, top, width, height);
            BufferedImage image = picture.paint(scale, left, top, width, height);
            Pen pen = Pen.on(image, scale, left, top);
            pen.graphics().setComposite(AlphaComposite.DstOver);
            pen.fill(tile.area(2 / scale), PAPER);
            pen.graphics().setComposite(AlphaComposite.SrcOver);
            if (look == PictureMode.CODES) {
                codes.paintGrid(pen, tile);
                paintFeatures(pen, tile);
                codes.paintTags(pen, tile);
            }
            trim(pen, tile);
            return image;
        };
    }

    @Override
    public BufferedImage paint(double scale, int left, int top, int width, int height) {
        MapTile tile = new MapTile(scale, left, top, width, height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Pen pen = Pen.on(image, scale, left, top);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        shader.paint(pixels, tile, () -> new TreePainter(layout).paint(pen, tile));
        layout.hexesIn(tile.area(4))
                .forEach(hex -> KindPainter.hex(pen, layout, hex, layout.map().kind(hex)));
        buildings.paint(pen, tile);
        paintFeatures(pen, tile);
        for (MapLabel label : labels(scale)) {
            if (label.room().intersects(tile.area(label.size()))) {
                label.paint(pen);
            }
        }
        trim(pen, tile);
        return image;
    }

    List<MapLabel> labels(double scale) {
        if (scale < SMALLEST_LETTERED) {
            return List.of();
        }

        return labelsByEnlargement.computeIfAbsent(
                Lettering.enlargementAt(scale),
                size -> new Lettering(layout, courseIndex, buildings, size).set(roads, waters));
    }

    private void paintFeatures(Pen pen, MapTile tile) {
        grid.paint(pen, tile);
        new EarthworkPainter(layout, roads).paint(pen, tile);
        KindPainter.hexsides(pen, layout, layout.map(), layout.hexesIn(tile.area(20)));
        waters.paint(pen, tile);
        roads.paint(pen, tile);
    }

    /** Rules the sheet's edge, and cuts off what lies beyond it. */
    private void trim(Pen pen, MapTile tile) {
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
