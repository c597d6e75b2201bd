package vedette.content.disk;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists and clears folders, alike on every system. */
public final class Folders {
    private Folders() {}

    /** Unlike {@link Files#isRegularFile}, this counts a file that OneDrive has yet to fetch. */
    public static boolean isFile(Path path) {
        return path.toFile().isFile();
    }

    /** The files with an ending in any letter case, by name, but for hidden ones. A missing folder has none. */
    public static List<Path> filesEnding(Path folder, String ending) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> {
                        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                        return name.endsWith(ending) && !name.startsWith(".") && isFile(file);
                    })
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        }
    }

    /** A name beside a file that nothing has yet: its own, with a suffix and perhaps a number before the ending. */
    public static Path freeName(Path file, String suffix) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(
                        name.substring(0, dot) + suffix + (number == 1 ? "" : "-" + number) + name.substring(dot)))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
    }

    /** Deletes a scratch file, or a folder with all that is in it. What cannot be deleted now is left for another time. */
    public static void discard(Path tree) {
        try (Stream<Path> files = Files.walk(tree)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException goneOrInUse) {
            // Nothing in it is wanted.
        }
    }
}
