package vedette.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's choices about the window. */
class SettingsTest {
    @Test
    void aChoiceIsKeptEvenOverADamagedFile(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("settings.properties"), "theme=\\u12");
        assertThat(new Settings(home).get("theme")).isEmpty();

        new Settings(home).put("theme", "dark");
        assertThat(new Settings(home).get("theme")).contains("dark");
    }
}
