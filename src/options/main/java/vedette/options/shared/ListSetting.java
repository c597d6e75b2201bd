package vedette.options.shared;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a setting whose value is a list. */
public final class ListSetting {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,]+");
    private static final Pattern BETWEEN_ENTRIES = Pattern.compile(";");

    private ListSetting() {}

    /** Parted by spaces or commas. */
    public static Stream<String> words(String value) {
        return BETWEEN_WORDS.splitAsStream(value).filter(word -> !word.isEmpty());
    }

    /** Parted by semicolons. */
    public static Stream<String> entries(String value) {
        return BETWEEN_ENTRIES.splitAsStream(value).map(String::strip).filter(entry -> !entry.isEmpty());
    }
}
