package vedette.host.workshop;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import vedette.host.disk.Trouble;
import vedette.host.disk.WholeFile;

/** What a file holds, exactly: a character for each byte, so that two can be compared. */
record Bytes(String each) {
    static Bytes of(String text) {
        return new Bytes(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
    }

    static Optional<Bytes> in(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Optional.of(new Bytes(Files.readString(file, StandardCharsets.ISO_8859_1)))
                    : Optional.empty();
        } catch (IOException e) {
            throw Trouble.reading(file, e);
        }
    }

    boolean hasCarriageReturns() {
        return each.indexOf('\r') >= 0;
    }

    void writeTo(Path file) {
        try {
            WholeFile.replace(file, each.getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw Trouble.writing(file, e);
        }
    }
}
