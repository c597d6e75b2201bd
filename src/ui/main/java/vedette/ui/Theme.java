package vedette.ui;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.text.Font;
import javafx.stage.Window;
import vedette.paint.Typefaces;
import vedette.ui.control.SmallWindowStyle;
import vedette.ui.shell.Settings;

/** Dresses scenes, light or dark as the player last chose: AtlantaFX underneath, then our own fonts and sheets. */
public final class Theme {
    private static final List<String> SHEETS =
            List.of("base", "start", "panels", "board", "desk", "table", "mail", "papers", "staff", "editor", "tiny");
    private static final String KEY = "theme";
    private static final String DARK = "dark";

    /** JavaFX has one user agent's sheet for all windows, so they change together. */
    private static final BooleanProperty IS_DARK = new SimpleBooleanProperty();

    private Theme() {}

    public static void dress(Scene scene) {
        Typefaces.files().forEach(Theme::load);
        SHEETS.forEach(sheet -> scene.getStylesheets().add(address(sheet)));
        SmallWindowStyle.watch(scene);
        String dark = address(DARK);
        ObservableValue<Boolean> shown =
                scene.windowProperty().flatMap(Window::showingProperty).orElse(false);
        IS_DARK.when(shown).subscribe(on -> {
            Application.setUserAgentStylesheet((on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheetBSS());
            scene.getStylesheets().remove(dark);
            scene.getStylesheets().addAll(on ? List.of(dark) : List.of());
        });
    }

    /** Takes up a home's choice, and gives the menu item that changes it. */
    static MenuItem choice(Settings settings) {
        settings.get(KEY).ifPresent(theme -> IS_DARK.set(theme.equals(DARK)));
        CheckMenuItem item = new CheckMenuItem("Dark theme");
        item.selectedProperty().bindBidirectional(IS_DARK);
        item.setOnAction(event -> settings.put(KEY, item.isSelected() ? DARK : "light"));
        return item;
    }

    /** JavaFX's CSS has no list of fonts to fall back on, so the sheets say "Serif" and we put in the best one here. */
    private static String address(String name) {
        try (InputStream sheet = Objects.requireNonNull(Theme.class.getResourceAsStream(name + ".css"), name)) {
            String css = new String(sheet.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("\"Serif\"", '"' + Typefaces.bestSerif(Font.getFamilies()) + '"');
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
