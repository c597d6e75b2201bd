package vedette.ui;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** A player's choices about the window. They are a convenience, so no trouble with their file stops anything. */
record Settings(Path home) {
    Optional<String> get(String key) {
        return Optional.ofNullable(read().getProperty(key));
    }

    void put(String key, String value) {
        Properties all = read();
        all.setProperty(key, value);
        try (Writer out = Files.newBufferedWriter(Files.createDirectories(home).resolve(file().getFileName()))) {
            all.store(out, null);
        } catch (IOException unwritable) {
            // The choice still holds until the window is closed.
        }
    }

    private Properties read() {
        Properties all = new Properties();
        try (Reader in = Files.newBufferedReader(file())) {
            all.load(in);
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            all.clear();
        }
        return all;
    }

    private Path file() {
        return home.resolve("settings.properties");
    }
}
