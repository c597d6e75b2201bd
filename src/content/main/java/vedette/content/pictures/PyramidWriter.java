package vedette.content.pictures;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes the file that a {@link TiledScan} reads, from the picture's strips. It holds one strip of each level. */
final class PyramidWriter implements AutoCloseable {
    private static final int SIDE = TiledScan.SIDE;
    private static final float QUALITY = 0.92f;

    private final ZipOutputStream zip;
    private final ImageWriter jpeg = ImageIO.getImageWritersByFormatName("jpeg").next();
    private final ImageWriteParam settings = jpeg.getDefaultWriteParam();
    private final List<BufferedImage> strips = new ArrayList<>();
    private final int height;
    private int stripsAdded;

    PyramidWriter(Path file, int width, int height) throws IOException {
        this.height = height;
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        zip.setLevel(Deflater.NO_COMPRESSION);
        zip.setComment(TiledScan.comment(width, height));
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(QUALITY);
        for (int level = 0; level < TiledScan.levels(width, height); level++) {
            strips.add(new BufferedImage(TiledScan.tiles(width, level) * SIDE, SIDE, BufferedImage.TYPE_3BYTE_BGR));
            blank(strips.get(level));
        }
    }

    /** Takes the next strip down. What is transparent becomes white. */
    void add(BufferedImage strip) throws IOException {
        draw(PlainColours.of(strip), strips.get(0), new AffineTransform());
        finish(0, stripsAdded++);
    }

    @Override
    public void close() throws IOException {
        jpeg.dispose();
        zip.close();
    }

    /** Writes a level's strip, and halves it into the next level's, which two such strips fill. */
    private void finish(int level, int row) throws IOException {
        BufferedImage strip = strips.get(level);
        for (int column = 0; column * SIDE < strip.getWidth(); column++) {
            zip.putNextEntry(new ZipEntry(TiledScan.name(level, column, row)));
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(zip)) {
                jpeg.setOutput(out);
                jpeg.write(null, new IIOImage(strip.getSubimage(column * SIDE, 0, SIDE, SIDE), null, null), settings);
            }
        }
        if (level + 1 < strips.size()) {
            draw(strip, strips.get(level + 1), new AffineTransform(0.5, 0, 0, 0.5, 0, row % 2 * SIDE / 2.0));
            if (row % 2 == 1 || row == TiledScan.tiles(height, level) - 1) {
                finish(level + 1, row / 2);
            }
        }
        blank(strip);
    }

    private static void draw(BufferedImage from, BufferedImage to, AffineTransform place) {
        Graphics2D graphics = to.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(from, place, null);
        graphics.dispose();
    }

    private static void blank(BufferedImage strip) {
        Graphics2D graphics = strip.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, strip.getWidth(), SIDE);
        graphics.dispose();
    }
}
