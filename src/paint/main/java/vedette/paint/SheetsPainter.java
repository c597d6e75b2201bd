package vedette.paint;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vedette.api.library.Scan;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Picture;

/** Paints a map's pictures side by side. Where a margin lies over another sheet's hexes, that sheet shows. */
public final class SheetsPainter implements TilePainter {

    private record Sheet(TilePainter picture, Rectangle2D hexes) {}

    private final List<Sheet> sheets = new ArrayList<>();

    public SheetsPainter(MapLayout layout, Grid grid, Map<Picture, Scan> scans) {
        scans.forEach((picture, scan) -> sheets.add(
                new Sheet(new ScanPainter(scan, layout.toPicture(picture.fit())), area(layout, grid, picture))));
    }

    @Override
    public BufferedImage paint(double scale, int left, int top, int width, int height) {
        if (sheets.size() == 1) {
            return sheets.get(0).picture().paint(scale, left, top, width, height);
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        for (Sheet sheet : sheets) {
            BufferedImage part = sheet.picture().paint(scale, left, top, width, height);
            graphics.setClip(null);
            graphics.setComposite(AlphaComposite.DstOver);
            graphics.drawImage(part, 0, 0, null);
            Rectangle2D own = sheet.hexes();
            graphics.setClip(new Rectangle2D.Double(
                    own.getX() * scale - left,
                    own.getY() * scale - top,
                    own.getWidth() * scale,
                    own.getHeight() * scale));
            graphics.setComposite(AlphaComposite.SrcOver);
            graphics.drawImage(part, 0, 0, null);
        }
        graphics.dispose();
        return image;
    }

    /** Round the hexes of the sheet that a picture is pinned to, or else round its pins. */
    private static Rectangle2D area(MapLayout layout, Grid grid, Picture picture) {
        List<Hex> pinned = picture.pins().stream().map(Picture.Pin::hex).toList();
        List<Hex> corners = grid.sheets().stream()
                .filter(sheet -> pinned.stream().allMatch(hex -> sheet.holds(grid.x(hex), grid.y(hex))))
                .findFirst()
                .map(sheet -> List.of(
                        grid.hex(sheet.left(), sheet.top()),
                        grid.hex(sheet.left() + 1, sheet.top()),
                        grid.hex(sheet.left() + sheet.columns() - 2, sheet.top() + sheet.rows() - 1),
                        grid.hex(sheet.left() + sheet.columns() - 1, sheet.top() + sheet.rows() - 1)))
                .orElse(pinned);
        double reach = 0.75 * MapLayout.RADIUS;
        return corners.stream()
                .map(layout::centre)
                .<Rectangle2D>map(centre ->
                        new Rectangle2D.Double(centre.getX() - reach, centre.getY() - reach, 2 * reach, 2 * reach))
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
    }
}
