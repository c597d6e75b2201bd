package vedette.content.imports;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import vedette.api.BadInput;
import vedette.content.formats.FileProblems;

/** A workbook or a module from a stranger. What it says of its sizes is not believed. */
final class ForeignZip implements AutoCloseable {

    private static final int MOST_MEGABYTES = 256;

    private final Path path;
    private final ZipFile zip;
    private long left = (long) MOST_MEGABYTES << 20;

    ForeignZip(Path path) throws IOException {
        this.path = path;
        // A name that is not marked as UTF-8 may be in any code page, and this one can read them all.
        zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
    }

    static boolean isOne(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException leftToTheReaderOfText) {
            return false;
        }
    }

    List<String> names() {
        return zip.stream().map(ZipEntry::getName).toList();
    }

    boolean has(String name) {
        return zip.getEntry(name) != null;
    }

    void unpack(String name, OutputStream out) throws IOException {
        unpack(name, MOST_MEGABYTES, out);
    }

    void unpack(String name, int mostMegabytes, OutputStream out) throws IOException {
        long own = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = zip.getInputStream(zip.getEntry(name))) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                own += read;
                left -= read;
                if (left < 0 || own > (long) mostMegabytes << 20) {
                    throw new BadInput(path + ": " + (left < 0 ? "it" : FileProblems.quoted(name))
                            + " would unpack to more than the limit of " + (left < 0 ? MOST_MEGABYTES : mostMegabytes)
                            + " MB");
                }
                out.write(buffer, 0, read);
            }
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
