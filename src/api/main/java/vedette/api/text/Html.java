package vedette.api.text;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Markup. All text comes from other people's files, so it goes through {@link #escaped}. */
public final class Html {

    private Html() {}

    /** The start of a page that can load no other file and run no script. Its head is left open. */
    public static String opening(boolean holdsPictures) {
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'%s">
                """.formatted(holdsPictures ? "; img-src data:" : "");
    }

    public static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** An element that holds plain text. {@code opening} is its name, and any attributes. */
    public static String text(String opening, String text) {
        return around(opening, escaped(text));
    }

    /** An element that holds markup. */
    public static String around(String opening, String... markup) {
        return "<" + opening + ">" + String.join("", markup) + "</" + opening.split(" ", 2)[0] + ">";
    }

    public static <T> String each(List<T> items, Function<T, String> markup) {
        return items.stream().map(markup).collect(Collectors.joining("\n"));
    }
}
