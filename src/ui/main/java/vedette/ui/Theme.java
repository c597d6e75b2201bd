package vedette.ui;

import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import vedette.ui.paint.Typefaces;

/** Dresses a scene: AtlantaFX underneath, then our own fonts and style sheets. */
final class Theme {
    private static final List<String> SHEETS =
            List.of("base", "start", "panels", "board", "desk", "mail", "papers", "staff", "editor");

    private Theme() {}

    static void dress(Scene scene) {
        Typefaces.files().forEach(Theme::load);
        Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        for (String sheet : SHEETS) {
            scene.getStylesheets().add(address(sheet + ".css"));
        }
    }

    /** JavaFX's CSS has no list of fonts to fall back on, so the sheets say "Serif" and we put in the best one here. */
    private static String address(String name) {
        try (InputStream sheet = Objects.requireNonNull(Theme.class.getResourceAsStream(name), name)) {
            String css = new String(sheet.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("\"Serif\"", '"' + Typefaces.serifFamily() + '"');
            return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static void load(InputStream font) {
        try (font) {
            Font.loadFont(font, Font.getDefault().getSize());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
