package vedette.host.save;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import vedette.api.BadInput;
import vedette.host.disk.OpenFile;
import vedette.host.disk.Storage;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;

/** Keeps the good part of a save that will not open: its commits, up to the first that is cut or damaged. */
public final class Recovery {
    private static final String ENDING = ".vedette";

    private Recovery() {}

    /** Whether a file that will not open still holds the start of a game. */
    public static boolean isPossible(Path file) {
        try {
            return !goodPart(file).lines().isEmpty() && !isSound(file);
        } catch (IOException e) {
            return false;
        }
    }

    /** Writes the good part to a new file beside the old, which is left as it is. */
    public static Path recover(Path file) {
        Chain good;
        try {
            good = goodPart(file);
        } catch (IOException e) {
            throw Trouble.reading(file, e);
        }
        if (isSound(file)) {
            throw new BadInput(file + ": the save is neither cut off nor damaged, so there is nothing to recover");
        }
        if (good.lines().isEmpty()) {
            throw new BadInput(file + ": nothing can be recovered: the file does not hold a whole start of a game");
        }
        String name = String.valueOf(file.getFileName());
        String stem = name.endsWith(ENDING) ? name.substring(0, name.length() - ENDING.length()) : name;
        for (int number = 1; ; number++) {
            Path copy = file.resolveSibling(stem + "-recovered" + (number == 1 ? "" : "-" + number) + ENDING);
            try {
                WholeFile.create(copy, good.asFile());
                return copy;
            } catch (FileAlreadyExistsException taken) {
                // An earlier recovery may have been played on since, so the next number is tried.
            } catch (IOException e) {
                throw Trouble.writing(copy, e);
            }
        }
    }

    private static boolean isSound(Path file) {
        try {
            return Journal.read(file).size() > 0;
        } catch (BadInput e) {
            return false;
        }
    }

    private static Chain goodPart(Path file) throws IOException {
        try (Storage storage = OpenFile.toRead(file)) {
            String start = new String(asWritten(storage.read(4 * Header.SIZE)), StandardCharsets.ISO_8859_1);
            int first = start.indexOf(Line.OPENER);
            if (first < 0 || Header.newerVersion(start).isPresent()) {
                return new Chain(List.of(), 0);
            }
            byte[] bytes = asWritten(storage.read(Journal.LARGEST));
            return Chain.read(bytes, first, bytes.length);
        }
    }

    /**
     * Takes back what editors and mail programs do to a text: UTF-16, other line ends, blank lines and spaces at the
     * ends of lines. The hashes then say whether the result is right.
     */
    private static byte[] asWritten(byte[] saved) {
        boolean wide = saved.length > 1 && (saved[0] & 0xFE) == 0xFE && (saved[0] ^ saved[1]) == 1;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new String(saved, wide ? StandardCharsets.UTF_16 : StandardCharsets.ISO_8859_1)
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> bytes.writeBytes((line.strip() + "\n").getBytes(StandardCharsets.ISO_8859_1)));
        return bytes.toByteArray();
    }
}
