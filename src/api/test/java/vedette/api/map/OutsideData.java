package vedette.api.map;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the measured files that tests are checked against, or skips the test where they are absent. */
final class OutsideData {
    private OutsideData() {}

    static Path file(String name) {
        String folder = System.getProperty("vedette.data", "");
        Path file = Path.of(folder, name);
        assumeTrue(!folder.isEmpty() && Files.exists(file), "Set VEDETTE_DATA to a folder that holds " + name);
        return file;
    }
}
