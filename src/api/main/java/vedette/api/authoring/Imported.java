package vedette.api.authoring;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A file that has been converted, and not yet saved.
 *
 * @param text the new file
 * @param findings what {@code check} understands of the text, in the order to show it
 * @param outline the armies or the chart, a line for each force or row, to be looked over
 * @param warnings what was guessed or left out
 * @param pictures a scratch copy of each picture that the map names, by that name
 */
public record Imported(
        Kind kind,
        List<Path> sources,
        String text,
        Map<String, Object> findings,
        List<String> outline,
        List<String> warnings,
        Map<String, Path> pictures) {
    /** What the new file holds. */
    public enum Kind {
        MAP(".map"),
        ORDER_OF_BATTLE(".oob.yaml"),
        TABLE(".csv");

        private final String ending;

        Kind(String ending) {
            this.ending = ending;
        }

        /** How the name of such a file usually ends. */
        public String ending() {
            return ending;
        }
    }

    public Imported {
        warnings = List.copyOf(warnings);
    }

    public Path source() {
        return sources.get(0);
    }
}
