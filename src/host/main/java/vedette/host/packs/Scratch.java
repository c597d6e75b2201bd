package vedette.host.packs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import vedette.host.disk.Trouble;

/** A temporary folder for a pack's pictures while they are checked. */
final class Scratch implements AutoCloseable {
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("vedette-pack-");
        } catch (IOException e) {
            throw Trouble.writing(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    Path folder() {
        return folder;
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException leftToTheSystem) {
            // It clears its temporary folder in time.
        }
    }
}
