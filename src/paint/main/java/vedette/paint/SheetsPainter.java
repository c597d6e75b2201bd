package vedette.paint;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import vedette.api.library.Scan;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapSheet;
import vedette.api.map.Picture;

/** Paints a map's pictures side by side. Where a margin lies over another sheet's hexes, that sheet shows. */
public final class SheetsPainter implements TilePainter {

    private record Sheet(TilePainter picture, List<Hex> hexes) {}

    private final MapLayout layout;

    private final List<Sheet> sheets = new ArrayList<>();

    public SheetsPainter(MapLayout layout, Grid grid, Map<Picture, Scan> scans) {
        this.layout = layout;
        scans.forEach((picture, scan) -> sheets.add(new Sheet(
                new ScanPainter(scan, layout.toPicture(picture.fit())),
                scans.size() == 1 ? List.of() : hexes(grid, picture))));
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
            Rectangle2D near = new MapTile(scale, left, top, width, height).area(MapLayout.RADIUS);
            Path2D own = new Path2D.Double();
            sheet.hexes().stream()
                    .filter(hex -> near.contains(layout.centre(hex)))
                    .forEach(hex -> own.append(layout.outline(hex), false));
            graphics.setClip(own.createTransformedShape(new AffineTransform(scale, 0, 0, scale, -left, -top)));
            graphics.setComposite(AlphaComposite.SrcOver);
            graphics.drawImage(part, 0, 0, null);
        }
        graphics.dispose();
        return image;
    }

    /** Those of the sheet that a picture is pinned to, or else those between its pins. */
    private static List<Hex> hexes(Grid grid, Picture picture) {
        List<Hex> pinned = picture.pins().stream().map(Picture.Pin::hex).toList();
        Optional<MapSheet> own = grid.sheets().stream()
                .filter(sheet -> pinned.stream().allMatch(hex -> sheet.holds(grid.x(hex), grid.y(hex))))
                .findFirst();
        java.awt.Rectangle between = pinned.stream()
                .map(hex -> new java.awt.Rectangle(grid.x(hex), grid.y(hex), 1, 1))
                .reduce(java.awt.Rectangle::union)
                .orElseThrow();
        return IntStream.range(0, grid.columns() * grid.rows())
                .mapToObj(i -> grid.hex(i % grid.columns(), i / grid.columns()))
                .filter(hex ->
                        own.isPresent() ? grid.sheetOf(hex).equals(own) : between.contains(grid.x(hex), grid.y(hex)))
                .toList();
    }
}
