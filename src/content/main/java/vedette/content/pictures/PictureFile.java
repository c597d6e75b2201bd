package vedette.content.pictures;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import vedette.api.BadInput;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;

/** A picture's file, open for reading, whose header has shown it to be within the limits. */
public final class PictureFile implements AutoCloseable {
    private static final long MOST_PIXELS = 400_000_000;

    /** A strip of the full width is held in memory while tiles are cut. */
    private static final int LONGEST_SIDE = 50_000;

    private static final List<String> FORMATS = List.of("png", "jpeg", "tif", "tiff", "gif", "bmp");

    private static final int SAMPLE_STEP = 32;
    private static final Pattern CUT_SHORT = Pattern.compile("(?i)truncated|premature end");

    private final ImageInputStream in;
    private final ImageReader reader;

    private PictureFile(ImageInputStream in, ImageReader reader) {
        this.in = in;
        this.reader = reader;
        reader.setInput(in, false, true);
    }

    /** The SHA-256 of a picture. A BadInput says, from its header alone, why a file will not do. */
    public static String hash(Path file) {
        return hash(file, file.toString());
    }

    /** The same for a scratch copy, which messages call by another name. */
    public static String hash(Path file, String name) {
        open(file, name).close();
        try (DigestInputStream bytes =
                new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(bytes.getMessageDigest().digest());
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** Reads a picture to its end, keeping few of its pixels. A BadInput says where it falls short. */
    static void checkWhole(Path file) {
        try (PictureFile picture = open(file)) {
            // The JPEG reader fills a missing half with grey, and only warns.
            List<String> warnings = new ArrayList<>();
            picture.reader.addIIOReadWarningListener((reader, warning) -> warnings.add(warning));
            ImageReadParam settings = picture.reader.getDefaultReadParam();
            settings.setSourceSubsampling(SAMPLE_STEP, 1, 0, 0);
            picture.reader.read(0, settings);
            if (warnings.stream().anyMatch(CUT_SHORT.asPredicate()) || picture.isShortBitmap()) {
                throw new EOFException("its end is missing");
            }
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new BadInput(file + ": " + damaged(e), e);
        }
    }

    /** The width and height of a picture, as its file stores it. Messages call it {@code name}. */
    public static Rectangle bounds(Path file, String name) {
        try (PictureFile picture = open(file, name)) {
            return new Rectangle(picture.width(), picture.height());
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
    }

    /** How a photograph must be turned, as Exif numbers it; 1 if it need not be. */
    static int orientation(Path file) {
        try {
            return Optional.ofNullable(ImageMetadataReader.readMetadata(file.toFile())
                            .getFirstDirectoryOfType(ExifIFD0Directory.class))
                    .map(exif -> exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                    .filter(number -> number >= 1 && number <= 8)
                    .orElse(1);
        } catch (ImageProcessingException | IOException noNotes) {
            return 1;
        }
    }

    static PictureFile open(Path file) {
        return open(file, file.toString());
    }

    private static PictureFile open(Path file, String name) {
        if (!Folders.isFile(file)) {
            throw new BadInput(name + ": there is no such picture");
        }
        PictureFile picture = recognised(file, name);
        try {
            picture.checkSize(name);
            return picture;
        } catch (BadInput refused) {
            picture.close();
            throw refused;
        } catch (IOException | RuntimeException e) {
            picture.close();
            throw new BadInput(name + ": " + damaged(e), e);
        }
    }

    static String damaged(Exception failure) {
        return "the picture is damaged, or of a kind that cannot be read ("
                + Objects.requireNonNullElse(failure.getMessage(), "no reason is given")
                + "). Save it again as an RGB PNG or JPEG";
    }

    int width() throws IOException {
        return reader.getWidth(0);
    }

    int height() throws IOException {
        return reader.getHeight(0);
    }

    ImageTypeSpecifier type() throws IOException {
        return reader.getImageTypes(0).next();
    }

    /** Whether its reader can fill an image that is not in memory. The others are read a band at a time. */
    boolean fillsAnyImage() throws IOException {
        String format = reader.getFormatName();
        ImageTypeSpecifier raw = reader.getRawImageType(0);
        return format.equalsIgnoreCase("png")
                || (format.equalsIgnoreCase("jpeg") && raw != null && raw.getNumComponents() < 4);
    }

    BufferedImage band(int top, int rows) throws IOException {
        ImageReadParam settings = reader.getDefaultReadParam();
        settings.setSourceRegion(new Rectangle(0, top, width(), rows));
        return reader.read(0, settings);
    }

    void decodeInto(BufferedImage whole) throws IOException {
        ImageReadParam settings = reader.getDefaultReadParam();
        settings.setDestination(whole);
        reader.read(0, settings);
    }

    double shareRead() throws IOException {
        return (double) in.getStreamPosition() / in.length();
    }

    @Override
    public void close() {
        reader.dispose();
        try {
            in.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static PictureFile recognised(Path file, String name) {
        try {
            ImageInputStream in = new FileImageInputStream(file.toFile());
            for (Iterator<ImageReader> readers = ImageIO.getImageReaders(in); readers.hasNext(); ) {
                ImageReader reader = readers.next();
                if (FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                    return new PictureFile(in, reader);
                }
            }
            in.close();
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
        throw new BadInput(name + ": this is not a PNG, JPEG, TIFF, GIF or BMP picture. Save it as one of those");
    }

    /** The BMP reader does not even warn, but the file begins with its own length. */
    private boolean isShortBitmap() throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("bmp")) {
            return false;
        }
        in.seek(2);
        return in.readUnsignedInt() > in.length();
    }

    private void checkSize(String name) throws IOException {
        String size = String.format(Locale.ROOT, "%s: the picture has %,d x %,d pixels; ", name, width(), height());
        if ((long) width() * height() > MOST_PIXELS) {
            throw new BadInput(size + "the limit is 400 million in all. Save it at a lower resolution");
        }
        if (Math.max(width(), height()) > LONGEST_SIDE) {
            throw new BadInput(size + "the limit is 50,000 a side. Save it at a lower resolution");
        }
    }
}
