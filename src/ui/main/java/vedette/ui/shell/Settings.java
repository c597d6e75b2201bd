package vedette.ui.shell;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;

/** A player's choices about the window. They are a convenience, so no trouble with their file stops anything. */
public record Settings(Path home) {
    public Optional<String> get(String key) {
        return Optional.ofNullable(read().getProperty(key));
    }

    public void put(String key, String value) {
        Properties all = read();
        all.setProperty(key, value);
        try (Writer out = Files.newBufferedWriter(Files.createDirectories(home).resolve(file().getFileName()))) {
            all.store(out, null);
        } catch (IOException unwritable) {
            // The choice still holds until the window is closed.
        }
    }

    /** Gives a switch the value that it last had, if it has had one, and keeps each change. */
    public void keep(BooleanProperty choice, String key) {
        get(key).map(Boolean::parseBoolean).ifPresent(choice::set);
        choice.subscribe((was, now) -> put(key, now.toString()));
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
