package vedette.content.pictures;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageTypeSpecifier;
import vedette.api.BadInput;

/** The cutting of one picture into tiles: it is decoded once to a scratch file, and then taken a strip at a time. */
final class TileCutter {
    /** About the share of the work that decoding is. */
    private static final double DECODING = 0.45;

    private static final int PIXELS_IN_A_BAND = 8_000_000;

    private interface Reading<T> {
        T read() throws IOException;
    }

    private final PictureFile picture;
    private final DoubleConsumer progress;
    private double done;

    TileCutter(PictureFile picture, DoubleConsumer progress) {
        this.picture = picture;
        this.progress = progress;
    }

    /** An IOException is the disk's fault, and a BadInput the picture's. */
    void into(Path tiles) throws IOException {
        if (!readable(picture::fillsAnyImage)) {
            cutByBands(tiles);
            return;
        }
        try (FileChannel scratch = FileChannel.open(
                tiles.resolveSibling(tiles.getFileName() + ".raw"),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            cut(decoded(scratch), tiles);
        } catch (UncheckedIOException e) {
            stopIfCancelled();
            throw e.getCause();
        }
    }

    private void cutByBands(Path tiles) throws IOException {
        int height = picture.height();
        int rows = Math.max(1, PIXELS_IN_A_BAND / picture.width() / TiledScan.SIDE) * TiledScan.SIDE;
        try (PyramidWriter pyramid = new PyramidWriter(tiles, picture.width(), height)) {
            for (int top = 0; top < height; top += rows) {
                int from = top;
                BufferedImage band = readable(() -> picture.band(from, Math.min(rows, height - from)));
                for (int y = 0; y < band.getHeight(); y += TiledScan.SIDE) {
                    pyramid.add(
                            band.getSubimage(0, y, band.getWidth(), Math.min(TiledScan.SIDE, band.getHeight() - y)));
                }
                reach((double) (top + band.getHeight()) / height);
            }
        }
    }

    private DataBuffer decoded(FileChannel scratch) {
        return readable(() -> {
            ImageTypeSpecifier type = picture.type();
            DataBuffer samples = new DiskBuffer(
                    type.getSampleModel().getDataType(), scratch, () -> reach(DECODING * picture.shareRead()));
            ColorModel colours = type.getColorModel();
            picture.decodeInto(new BufferedImage(
                    colours,
                    Raster.createWritableRaster(type.getSampleModel(picture.width(), picture.height()), samples, null),
                    colours.isAlphaPremultiplied(),
                    null));
            return samples;
        });
    }

    private static <T> T readable(Reading<T> reading) {
        try {
            return reading.read();
        } catch (IOException | RuntimeException e) {
            stopIfCancelled();
            // The PNG reader wraps whatever is thrown at it.
            if ((e instanceof IOException ? e.getCause() : e) instanceof UncheckedIOException disk) {
                throw disk;
            }
            throw new BadInput(PictureFile.damaged(e), e);
        }
    }

    private void cut(DataBuffer samples, Path tiles) throws IOException {
        int height = picture.height();
        BufferedImage strip = picture.type().createBufferedImage(picture.width(), TiledScan.SIDE);
        DataBuffer inStrip = strip.getRaster().getDataBuffer();
        int perRow = Math.floorDiv(inStrip.getSize() + TiledScan.SIDE - 1, TiledScan.SIDE);
        try (PyramidWriter pyramid = new PyramidWriter(tiles, picture.width(), height)) {
            for (int top = 0; top < height; top += TiledScan.SIDE) {
                int rows = Math.min(TiledScan.SIDE, height - top);
                for (int i = 0; i < rows * perRow; i++) {
                    inStrip.setElem(i, samples.getElem(top * perRow + i));
                }
                pyramid.add(strip.getSubimage(0, 0, strip.getWidth(), rows));
                reach(DECODING + (1 - DECODING) * (top + rows) / height);
            }
        }
    }

    private void reach(double share) {
        stopIfCancelled();
        if (share >= done + 0.01) {
            done = share;
            progress.accept(share);
        }
    }

    private static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
