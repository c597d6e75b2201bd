package vedette.paint;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The faces of the map and the screens: Inter, which is bundled, and the system's best old-style serif. */
public final class Typefaces {

    private static final List<String> WEIGHTS = List.of("Regular", "SemiBold", "Bold", "Italic");
    private static final List<String> SERIFS =
            List.of("EB Garamond", "Palatino", "Palatino Linotype", "P052", "Book Antiqua", "Georgia", "Noto Serif");

    private Typefaces() {}

    /** The bundled font files, for JavaFX to load. The caller closes them. */
    public static List<InputStream> files() {
        return WEIGHTS.stream().map(Typefaces::open).toList();
    }

    /** The best serif among some installed families. */
    public static String bestSerif(List<String> installed) {
        return SERIFS.stream().filter(installed::contains).findFirst().orElse(Font.SERIF);
    }

    static Font sans(double size) {
        return Loaded.REGULAR.deriveFont((float) size);
    }

    public static Font semiBold(double size) {
        return Loaded.SEMI_BOLD.deriveFont((float) size);
    }

    static Font bold(double size) {
        return Loaded.BOLD.deriveFont((float) size);
    }

    static Font serif(int style, double size) {
        return new Font(Loaded.SERIF_FAMILY, style, 1).deriveFont((float) size);
    }

    /** One of the bundled files, by a weight such as {@code Regular}. */
    public static InputStream open(String weight) {
        String name = "com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf";
        return Objects.requireNonNull(Typefaces.class.getClassLoader().getResourceAsStream(name), name);
    }

    /** Holds the fonts, so that they are read only when something is first painted. */
    private static final class Loaded {
        static final Font REGULAR = read("Regular");
        static final Font SEMI_BOLD = read("SemiBold");
        static final Font BOLD = read("Bold");
        static final String SERIF_FAMILY = installedSerif();

        private static Font read(String weight) {
            try (InputStream file = open(weight)) {
                return Font.createFont(Font.TRUETYPE_FONT, file);
            } catch (IOException | FontFormatException unreadable) {
                // Java2D unpacks a font into a temporary file. Where it cannot, the system's face will do.
                return new Font(Font.SANS_SERIF, "Regular".equals(weight) ? Font.PLAIN : Font.BOLD, 1);
            }
        }

        private static String installedSerif() {
            return bestSerif(List.of(
                    GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT)));
        }
    }
}
