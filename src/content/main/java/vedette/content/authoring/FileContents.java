package vedette.content.authoring;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import vedette.content.disk.Folders;
import vedette.content.disk.IoMessages;
import vedette.content.disk.WholeFile;

/** What a file holds, exactly: a character for each byte, so that two can be compared. */
record FileContents(String each) {
    static FileContents of(String text) {
        return new FileContents(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
    }

    static Optional<FileContents> in(Path file) {
        try {
            return Folders.isFile(file)
                    ? Optional.of(new FileContents(Files.readString(file, StandardCharsets.ISO_8859_1)))
                    : Optional.empty();
        } catch (IOException e) {
            throw IoMessages.reading(file, e);
        }
    }

    boolean hasCarriageReturns() {
        return each.indexOf('\r') >= 0;
    }

    void writeTo(Path file) {
        try {
            WholeFile.replace(file, each.getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            throw IoMessages.writing(file, e);
        }
    }
}
