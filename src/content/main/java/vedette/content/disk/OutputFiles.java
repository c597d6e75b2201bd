package vedette.content.disk;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import vedette.api.BadInput;

/** Writes a sheet, a picture or a turn file, whole, and never over a game or its keys. */
public final class OutputFiles {
    /** The name of the format, which stands near the start of every save. */
    public static final String SAVE_FORMAT = "vedette-save";

    public static final String KEYS_FORMAT = "vedette-keys";

    private static final int HEAD_BYTES = 64;

    private OutputFiles() {}

    public static void write(Path file, byte[] bytes) {
        check(file);
        try {
            WholeFile.replace(file, bytes);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }

    /** Throws what writing a file would, as far as that can be told without writing it. */
    public static void check(Path file) {
        try {
            if (hasFormat(file, SAVE_FORMAT)) {
                throw new BadInput(file + ": this is a saved game, and will not be overwritten");
            }
            if (hasFormat(file, KEYS_FORMAT)) {
                throw new BadInput(file + ": this holds keys for play by email, and will not be overwritten");
            }
            Path folder = file.toAbsolutePath().resolveSibling(".");
            folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }

    private static boolean hasFormat(Path file, String format) throws IOException {
        if (!Folders.isFile(file)) {
            return false;
        }
        try (Storage storage = OpenFile.toRead(file)) {
            return new String(storage.read(HEAD_BYTES), StandardCharsets.ISO_8859_1).contains('"' + format + '"');
        }
    }
}
