package vedette.content.pictures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.BadInput;
import vedette.api.library.Scan;
import vedette.content.maps.MapFile;

class PictureKindsTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "gif", "bmp", "png", "jpeg"})
    void eachFormatGivesTheSamePicture(String format) throws IOException {
        Scan scan = opened(encoded(halves(), format));
        assertThat(List.of(scan.width(), scan.height())).containsExactly(600, 300);
        assertThat(red(scan, 100, 280)).isCloseTo(255, org.assertj.core.data.Offset.offset(6));
        assertThat(red(scan, 500, 280)).isLessThan(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "gif", "bmp", "png", "jpeg"})
    void halfAPictureIsFoundOut(String format) throws IOException {
        BufferedImage noise = halves();
        Random random = new Random(1);
        IntStream.range(0, 600 * 300).forEach(i -> noise.setRGB(i % 600, i / 600, random.nextBoolean() ? 0 : 0xff0000));
        byte[] whole = encoded(noise, format);
        PictureFile.checkWhole(Files.write(folder.resolve("whole"), whole));
        Path half = Files.write(folder.resolve("half"), Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> PictureFile.checkWhole(half))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("half", "damaged");
    }

    @Test
    void aGreyIsNotWashedOut() throws IOException {
        ComponentColorModel colours = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                true,
                false,
                Transparency.TRANSLUCENT,
                DataBuffer.TYPE_BYTE);
        BufferedImage grey = new BufferedImage(colours, colours.createCompatibleWritableRaster(16, 16), false, null);
        IntStream.range(0, 256).forEach(i -> grey.getRaster().setPixel(i % 16, i / 16, new int[] {128, 255}));
        assertThat(red(opened(encoded(grey, "png")), 8, 8)).isBetween(125, 131);
    }

    @Test
    void aPhotographIsTurnedUprightUnlessItsMapWasFittedToItSideways() throws IOException {
        byte[] jpeg = encoded(halves(), "jpeg");
        ByteArrayOutputStream noted = new ByteArrayOutputStream();
        noted.write(jpeg, 0, 20);
        noted.write(HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000"
                        + "00000000"));
        noted.write(jpeg, 20, jpeg.length - 20);
        Scan scan = opened(noted.toByteArray());
        assertThat(List.of(scan.width(), scan.height())).containsExactly(300, 600);
        assertThat(List.of(red(scan, 280, 100) > 200, red(scan, 280, 500) > 200))
                .containsExactly(true, false);
        String map = "size: 2 x 2\npicture: a\npins:\n0101 at 9 9\n0202 at 50 70\nsha256: "
                + PictureFile.hash(folder.resolve("a"));
        Function<String, Integer> width = text -> new HomeScans(folder)
                .open(
                        MapFile.read(MapFile.write(MapFile.read(text, "a.map")), "a.map")
                                .picture()
                                .orElseThrow(),
                        share -> {})
                .orElseThrow()
                .width();
        assertThat(List.of(width.apply(map), width.apply(map + " upright"))).containsExactly(600, 300);
    }

    private static BufferedImage halves() {
        BufferedImage image = new BufferedImage(600, 300, BufferedImage.TYPE_INT_RGB);
        java.awt.Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.RED);
        graphics.fillRect(0, 0, 300, 300);
        return image;
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    private Scan opened(byte[] bytes) throws IOException {
        HomeScans scans = new HomeScans(folder);
        return scans.open(scans.keep(Files.write(folder.resolve("a"), bytes)), share -> {})
                .orElseThrow();
    }

    private static int red(Scan scan, int x, int y) {
        return scan.pixels(0, x, y, 1, 1)[0] >> 16 & 255;
    }
}
