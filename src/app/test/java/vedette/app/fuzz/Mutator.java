package vedette.app.fuzz;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Makes seeded slips in a good text, or in good JSON. */
public final class Mutator {
    private static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_'-]*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final List<String> NUMBERS = List.of(
            "0 1 -1 2 7 00 99 101 501 9999 65536 999999999 2147483647 -2147483648 2147483648 9223372036854775807 99999999999999999999 1/0 0/1 1/3 1/2147483647 0.5 1e99 NaN +3 ½ ٣ ３ ²"
                    .split(" "));
    private static final List<String> SCRAPS = List.of(
            "", " ", "\n", "\r", "\t", "\0", "\"", "\"\"", "“", "'", ",", ";", ":", "-", ".", "/", "\\", "#", "=", "*",
            "%", "%ff", "%s", "$1", "(", "[", "]", "{", "}", "[]", "{}", "null", "İ", "ß", "é", "\u0301", "\u00A0",
            "\u2028", "\u202E", "\uFEFF", "\uD83D", "😀", "将");
    private static final List<String> VALUES = List.of(
            "null true 0 -1 1.5 1e99 2147483647 -2147483648 99999999999999999999 \"\" \"x\" [] [null] [[]] [0] [\"\"] {} {\"x\":1}"
                    .split(" "));

    private final SplittableRandom random;

    Mutator(long seed) {
        random = new SplittableRandom(seed);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public <T> T oneOf(List<T> things) {
        return things.get(below(things.size()));
    }

    /** The text with one slip, or now and then several. */
    public String text(String good) {
        String text = slip(good);
        return below(4) == 0 ? text(text) : text;
    }

    /** JSON that is still well formed, with one value lost, doubled, moved, misspelt or of another type. */
    public String json(String good) {
        JsonNode root = tree(good);
        List<JsonPointer> places = new ArrayList<>();
        gather(root, JsonPointer.empty(), places);
        JsonPointer place = oneOf(places);
        JsonNode old = root.at(place);
        JsonNode value = switch (below(4)) {
            case 0 -> tree(oneOf(VALUES));
            case 1 -> root.at(oneOf(places)).deepCopy();
            default ->
                old.isTextual()
                        ? new TextNode(text(old.asText()))
                        : old.isInt() ? new IntNode(old.asInt() + oneOf(List.of(-1, 1, -1000, 1000))) : old.deepCopy();
        };
        JsonNode parent = root.at(place.head());
        boolean lost = below(6) == 0;
        if (parent instanceof ArrayNode list) {
            int index = place.last().getMatchingIndex();
            if (lost || !value.equals(old)) {
                list.remove(index);
            }
            if (!lost) {
                list.insert(index, value);
            }
        } else if (lost || value.equals(old)) {
            ((ObjectNode) parent).remove(place.last().getMatchingProperty());
        } else {
            ((ObjectNode) parent).set(place.last().getMatchingProperty(), value);
        }
        return written(root);
    }

    /** JSON with either kind of slip. */
    public String jsonOrText(String good) {
        return below(5) == 0 ? text(good) : json(good);
    }

    public static JsonNode tree(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** On one line, in ASCII. */
    public static String written(Object value) {
        try {
            return JSON.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String slip(String text) {
        int at = below(text.length() + 1);
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        if (words.isEmpty()) {
            return text + oneOf(SCRAPS);
        }
        MatchResult word = oneOf(words);
        MatchResult other = oneOf(words);
        return switch (below(12)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + oneOf(SCRAPS) + text.substring(at);
            case 2 -> put(text, word, "");
            case 3 -> put(text, word, oneOf(SCRAPS));
            case 4 -> put(text, word, other.group());
            case 5 ->
                put(
                        text,
                        word,
                        word.group()
                                + (oneOf(List.of(" ", "", ", ")) + word.group())
                                        .repeat(word.group().length() > 40 ? 1 : oneOf(List.of(1, 1, 3, 2000))));
            case 6 ->
                word.end() <= other.start()
                        ? put(put(text, other, word.group()), word, other.group())
                        : text + " " + oneOf(NUMBERS);
            case 7, 8 -> put(text, numbers.isEmpty() ? word : oneOf(numbers), oneOf(NUMBERS));
            default -> shuffled(text, text.contains("\n") ? "\n" : " ");
        };
    }

    /** Loses, repeats or swaps lines; or the words of a single line. */
    private String shuffled(String text, String between) {
        List<String> parts = new ArrayList<>(List.of(text.split(between, -1)));
        int one = below(parts.size());
        switch (below(3)) {
            case 0 -> parts.remove(one);
            case 1 -> parts.add(below(parts.size()), parts.get(one));
            default -> Collections.swap(parts, one, below(parts.size()));
        }
        return String.join(between, parts);
    }

    private static String put(String text, MatchResult old, String instead) {
        return text.substring(0, old.start()) + instead + text.substring(old.end());
    }

    private static void gather(JsonNode node, JsonPointer place, List<JsonPointer> places) {
        if (!place.matches()) {
            places.add(place);
        }
        node.properties().forEach(member -> gather(member.getValue(), place.appendProperty(member.getKey()), places));
        for (int index = 0; node.isArray() && index < node.size(); index++) {
            gather(node.get(index), place.appendIndex(index), places);
        }
    }
}
