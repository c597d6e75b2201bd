package vedette.ui.paint;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;

/** Paints a map's ground, in tiles that join without a seam. Any number of threads may share one. */
public final class TerrainPainter {
    private final MapLayout layout;

    /** Works out all that tiles share, which takes a moment on a large map. */
    public TerrainPainter(MapLayout layout) {
        this.layout = layout;
    }

    /**
     * A rectangle of the map as it looks at a scale: {@code left} and {@code top} are map pixels times the scale. The
     * image holds premultiplied ARGB ints, and is transparent beyond the map.
     */
    public BufferedImage paint(double scale, int left, int top, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Pen pen = Pen.on(image, scale, left, top);
        for (Hex hex :
                layout.hexesIn(new Rectangle2D.Double(left / scale, top / scale, width / scale, height / scale))) {
            boolean clear = layout.map().terrain(hex) == Terrain.CLEAR;
            pen.fill(layout.outline(hex), new Color(clear ? 0xece5c3 : 0x86a66b));
            pen.draw(layout.outline(hex), new Color(0xb5ab88), 0.8);
        }
        return image;
    }
}
