package vedette.content.formats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import vedette.api.Fraction;
import vedette.api.Names;

/**
 * The value of one key in a YAML file. Each way of reading it gives nothing if the key is absent; if the value is
 * wrong, it also records the problem, and the reader carries on to find the rest.
 */
record YamlValue(String key, YamlNode node, FileProblems problems) {
    private static final Pattern ID = Pattern.compile("\\p{L}[\\p{L}\\p{N}_'’-]{0,39}");
    private static final int MOST_POINTS = 10_000;
    private static final int FINEST_PART = 600;

    int line() {
        return node.line();
    }

    boolean isGiven() {
        return !(node instanceof YamlNode.Scalar scalar && scalar.text().isEmpty());
    }

    void reject(String cause) {
        problems.add(line(), cause);
    }

    Optional<String> text() {
        if (node instanceof YamlNode.Scalar scalar) {
            return isGiven() ? Optional.of(scalar.text()) : Optional.empty();
        }
        reject(key + " must be one value, not a list or a group; put it in quotes if it holds \": \" or brackets");
        return Optional.empty();
    }

    /** A name or title. Released files may have line breaks in one, so those are read as a space, not refused. */
    Optional<String> oneLine() {
        return text().map(TextFile::oneLine).filter(line -> !line.isEmpty());
    }

    /** The value as a parser understands it; {@code expected} completes "The key must be ...". */
    <T> Optional<T> parsed(String expected, Function<String, Optional<T>> parser) {
        return text().flatMap(text -> {
            Optional<T> value = parser.apply(text);
            if (value.isEmpty()) {
                reject(key + " must be " + expected + ", not " + FileProblems.quoted(text));
            }
            return value;
        });
    }

    /** A new name for commands to use. */
    Optional<String> id() {
        return parsed(
                "one word that starts with a letter",
                text -> Optional.of(text).filter(word -> ID.matcher(word).matches()));
    }

    /** An id that rules and commands know in lower case, such as a side's. */
    Optional<String> lowerCaseId() {
        return id().map(id -> id.toLowerCase(Locale.ROOT));
    }

    Optional<Integer> whole(int least, int most) {
        return parsed(
                "a whole number from " + least + " to " + most,
                text -> Numerals.whole(text).filter(number -> number >= least && number <= most));
    }

    /** Victory points, small and round enough that no sum of them overflows. */
    Optional<Fraction> points() {
        return parsed(
                "a number such as 3, 1.5 or 1/3, within " + MOST_POINTS + " of zero",
                text -> Numerals.fraction(text)
                        .filter(points -> Math.abs(points.floor()) <= MOST_POINTS)
                        .filter(points -> FINEST_PART % points.denominator() == 0));
    }

    /** One of some known names, in its own spelling; {@code what} is the kind of thing that they name. */
    Optional<String> oneOf(String what, NearestName known) {
        return text().flatMap(text -> {
            Optional<String> match = known.match(text);
            if (match.isEmpty()) {
                rejectUnknown(what, text, known);
            }
            return match;
        });
    }

    /** Looking for a near miss is slow among thousands of names, so it stops once no more problems will be shown. */
    void rejectUnknown(String what, String word, NearestName known) {
        reject("there is no " + what + " " + FileProblems.quoted(word) + (problems.isFull() ? "" : known.advice(word)));
    }

    <E extends Enum<E>> Optional<E> constant(Class<E> type) {
        List<String> known = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().length() <= 2 ? constant.name() : Names.id(constant))
                .toList();
        return oneOf(key, new NearestName(known)).flatMap(name -> Names.constant(type, name));
    }

    /** The items of a list. A lone group is a list of one, and a lone value is split at commas and semicolons. */
    List<YamlValue> items() {
        List<YamlNode> nodes = List.of(node);
        if (node instanceof YamlNode.Items list) {
            nodes = list.items();
        } else if (node instanceof YamlNode.Scalar scalar) {
            String[] parts = scalar.text().split("[,;]", YamlTree.MOST_ITEMS + 1);
            if (parts.length > YamlTree.MOST_ITEMS) {
                throw problems.fatal(line(), YamlTree.TOO_WIDE);
            }
            nodes = Arrays.stream(parts)
                    .<YamlNode>map(part -> new YamlNode.Scalar(line(), part.strip()))
                    .toList();
        }
        return nodes.stream()
                .map(item -> new YamlValue(key, item, problems))
                .filter(YamlValue::isGiven)
                .toList();
    }

    /** The entries of a group whose keys the author chooses, each on its key's line. */
    List<YamlValue> entries() {
        if (!(node instanceof YamlNode.Pairs group)) {
            if (isGiven()) {
                reject(key + " must hold \"key: value\" entries, with a space after each colon");
            }
            return List.of();
        }
        UniqueNames keys = new UniqueNames("key");
        List<YamlValue> entries = new ArrayList<>();
        for (YamlNode.Pair pair : group.pairs()) {
            YamlValue entry = new YamlValue(
                    pair.key().text(), onLine(pair.value(), pair.key().line()), problems);
            if (keys.claim(entry.key(), entry)) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** A group that may have only these keys, which are separated by spaces. */
    YamlSection section(String keys) {
        return new YamlSection(this, spelling(keys));
    }

    List<YamlSection> sections(String keys) {
        NearestName known = spelling(keys);
        return items().stream().map(item -> new YamlSection(item, known)).toList();
    }

    private static NearestName spelling(String keys) {
        return new NearestName(List.of(keys.split(" ")));
    }

    private static YamlNode onLine(YamlNode node, int line) {
        if (node instanceof YamlNode.Items list) {
            return new YamlNode.Items(line, list.items());
        }
        return node instanceof YamlNode.Pairs group
                ? new YamlNode.Pairs(line, group.pairs())
                : new YamlNode.Scalar(line, ((YamlNode.Scalar) node).text());
    }
}
