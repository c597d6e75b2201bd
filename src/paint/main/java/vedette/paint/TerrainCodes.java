package vedette.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.map.Hex;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKinds;

/** What the rules take each hex of a picture to be: a firm grid, and a tag with its terrain's letter and its level. */
final class TerrainCodes {
    private static final Color INK = new Color(0x24272e);

    /** Below this scale no tag could be read. */
    private static final double SMALLEST_LETTERED = 0.4;

    private final MapLayout layout;
    private final Map<String, Shape> tags = new ConcurrentHashMap<>();

    TerrainCodes(MapLayout layout) {
        this.layout = layout;
    }

    void paintGrid(Pen pen, MapTile tile) {
        pen.fill(tile.area(1), Pen.faded(Color.WHITE, 0.25));
        Path2D lines = new Path2D.Double();
        for (Hex hex : layout.hexesIn(tile.area(4))) {
            Path2D outline = layout.outline(hex);
            if (!isClear(hex)) {
                pen.fill(outline, Pen.faded(tint(hex), 0.35));
            }
            lines.append(outline, false);
        }
        if (tile.scale() >= 0.15) {
            pen.draw(lines, Pen.faded(INK, 0.6), new BasicStroke((float) Math.max(1, 0.8 / tile.scale())));
        }
    }

    void paintTags(Pen pen, MapTile tile) {
        if (tile.scale() < SMALLEST_LETTERED) {
            return;
        }
        for (Hex hex : layout.hexesIn(tile.area(4))) {
            String code = (isClear(hex) ? "" : layout.map().kind(hex).sign().toUpperCase(Locale.ROOT))
                    + layout.map().level(hex);
            Shape letters = tags.computeIfAbsent(code, text -> Pen.letters(text, Typefaces.sans(12)));
            double width = letters.getBounds2D().getWidth() + 7;
            Point2D centre = layout.centre(hex);
            Pen at = pen.at(centre.getX(), centre.getY() + 21, 0);
            at.fill(
                    new RoundRectangle2D.Double(-width / 2, -7, width, 14, 5, 5),
                    Pen.faded(Pen.mixed(Color.WHITE, tint(hex), 0.3), 0.92));
            at.at(-letters.getBounds2D().getCenterX(), 4.4, 0).fill(letters, INK);
        }
    }

    private boolean isClear(Hex hex) {
        return layout.map().kind(hex).equals(TerrainKinds.of(Terrain.CLEAR));
    }

    private Color tint(Hex hex) {
        return new Color(layout.map().kind(hex).look().colour());
    }
}
