package vedette.host.debrief;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Markup. All text comes from other people's files, so it goes through {@link #escaped}. */
final class Html {
    private Html() {}

    static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** An element that holds plain text. {@code opening} is its name, and any attributes. */
    static String text(String opening, String text) {
        return around(opening, escaped(text));
    }

    /** An element that holds markup. */
    static String around(String opening, String... markup) {
        return "<" + opening + ">" + String.join("", markup) + "</" + opening.split(" ", 2)[0] + ">";
    }

    static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining("\n"));
    }
}
