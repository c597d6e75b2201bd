package vedette.content.authoring;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.content.disk.Folders;
import vedette.content.disk.WholeFile;

/** The files lately edited, one to a line. It is a convenience, so no trouble with it stops any work. */
record RecentFiles(Path list) {
    private static final int MOST = 10;

    List<Path> all() {
        try {
            return Files.readAllLines(list).stream()
                    .map(Path::of)
                    .filter(Folders::isFile)
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }

    void note(Path file) {
        String lines = Stream.concat(Stream.of(file), all().stream())
                .distinct()
                .limit(MOST)
                .map(Path::toString)
                .collect(Collectors.joining("\n", "", "\n"));
        try {
            WholeFile.store(list, lines.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            // The battle itself is safe in its own files.
        }
    }
}
