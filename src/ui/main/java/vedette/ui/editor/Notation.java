package vedette.ui.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.session.Outline;

/** How a value of the papers is shown as a line of text, and read from one. */
record Notation(Function<Outline, String> show, Function<String, Outline> read) {
    static final Notation TEXT = new Notation(value -> value.text().strip(), typed -> new Outline.Text(typed.strip()));

    /** Words with commas or spaces between them. */
    static final Notation WORDS = list("[,;\\s]+");

    /** Names, which may have spaces, with commas between them. */
    static final Notation NAMES = list("[,;]");

    /** Keys and their values, as in {@code 20:00 = 8, 20:30 = 5}. */
    static final Notation PAIRS = new Notation(
            value -> value.entries().entrySet().stream()
                    .map(pair -> pair.getKey() + " = " + pair.getValue().text())
                    .collect(Collectors.joining(", ")),
            Notation::pairs);

    /** Whether a text means a value, however it is spaced. */
    boolean means(String typed, Outline value) {
        return show.apply(read.apply(typed)).equals(show.apply(value));
    }

    private static Notation list(String separator) {
        return new Notation(
                value -> String.join(", ", value.words()), typed -> Outline.ofWords(parts(typed, separator)));
    }

    private static Outline pairs(String typed) {
        Map<String, Outline> pairs = new LinkedHashMap<>();
        for (String pair : parts(typed, "[,;]")) {
            String[] halves = pair.split("=", 2);
            pairs.put(halves[0].strip(), new Outline.Text(halves.length > 1 ? halves[1].strip() : ""));
        }
        return new Outline.Group(pairs);
    }

    private static List<String> parts(String typed, String separator) {
        return Stream.of(typed.split(separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
