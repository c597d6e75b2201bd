package vedette.editor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.authoring.DraftTree;

/** How a value of a draft is shown as a line of text, and read from one. */
record ValueNotation(Function<DraftTree, String> show, Function<String, DraftTree> read) {
    static final ValueNotation TEXT =
            new ValueNotation(value -> value.text().strip(), typed -> new DraftTree.Text(typed.strip()));

    /** Words with commas or spaces between them. */
    static final ValueNotation WORDS = list("[,;\\s]+");

    /** Names, which may have spaces, with commas between them. */
    static final ValueNotation NAMES = list("[,;]");

    /** Keys and their values, as in {@code 20:00 = 8, 20:30 = 5}. */
    static final ValueNotation PAIRS = new ValueNotation(
            value -> value.entries().entrySet().stream()
                    .map(pair -> pair.getKey() + " = " + pair.getValue().text())
                    .collect(Collectors.joining(", ")),
            ValueNotation::pairs);

    /** One value, or one for each side, as in {@code union = 1, confederate = 2}. */
    static final ValueNotation BY_SIDE = new ValueNotation(
            value -> (value.entries().isEmpty() ? TEXT : PAIRS).show.apply(value),
            typed -> (typed.contains("=") ? PAIRS : TEXT).read.apply(typed));

    /** Whether a text means a value, however it is spaced. */
    boolean means(String typed, DraftTree value) {
        return show.apply(read.apply(typed)).equals(show.apply(value));
    }

    private static ValueNotation list(String separator) {
        return new ValueNotation(
                value -> String.join(", ", value.words()), typed -> DraftTree.ofWords(parts(typed, separator)));
    }

    private static DraftTree pairs(String typed) {
        Map<String, DraftTree> pairs = new LinkedHashMap<>();
        for (String pair : parts(typed, "[,;]")) {
            String[] halves = pair.split("=", 2);
            pairs.put(halves[0].strip(), new DraftTree.Text(halves.length > 1 ? halves[1].strip() : ""));
        }
        return new DraftTree.Group(pairs);
    }

    private static List<String> parts(String typed, String separator) {
        return Stream.of(typed.split(separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
