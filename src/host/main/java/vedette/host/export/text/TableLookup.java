package vedette.host.export.text;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.scenario.Table;

/** Reads one result from any table, by keys whose values match its labels or fall in its ranges. */
public final class TableLookup {
    /**
     * What was found.
     *
     * @param row the label of the row that was read
     * @param cells the cells that the keys lead to, by their headings
     * @param result the cell; or its heading, where the key fell in the cell's own range
     */
    public record Found(String row, Map<String, String> cells, String result) {}

    private static final Pattern BETWEEN = Pattern.compile("(?!up to )(?:from )?(-?[^-–]+?)(?:[-–]| to )(.+)");
    private static final Pattern AT_LEAST = Pattern.compile("(.+?)(?:\\+| or more)");
    private static final Pattern AT_MOST = Pattern.compile("(?:up )?to (.+)|(.+) or less");
    private static final String OVER = "over ";
    private static final String UNDER = "under ";

    private TableLookup() {}

    /**
     * One key picks the row: that named {@code row} or as the first column is, else {@code roll}, else the first. Any
     * others, joined by spaces, pick the column by its heading or else by the range in its cell.
     */
    public static Found find(Table table, Map<String, String> keys) {
        String rowKey = Stream.of("row", table.header().get(0), "roll")
                .flatMap(name ->
                        keys.keySet().stream().filter(key -> Names.fold(key).equals(Names.fold(name))))
                .findFirst()
                .orElseGet(() -> keys.keySet().iterator().next());
        List<String> labels = table.rows().stream().map(row -> row.get(0)).toList();
        String wanted = Objects.requireNonNull(keys.get(rowKey));
        List<String> row =
                table.rows().get(index(labels, wanted, false).orElseThrow(() -> missing(table, "row", wanted, labels)));
        List<String> headings = table.header().subList(1, table.header().size());
        List<String> cells = row.subList(1, row.size());
        if (keys.size() == 1) {
            return wholeRow(row.get(0), headings, cells);
        }
        String column = keys.entrySet().stream()
                .filter(key -> !key.getKey().equals(rowKey))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(" "));
        OptionalInt byHeading = index(headings, column, true);
        boolean cellsAreRanges =
                cells.stream().anyMatch(cell -> BETWEEN.matcher(cell).matches());
        if (byHeading.isEmpty() && !cellsAreRanges) {
            throw missing(table, "column", column, headings);
        }
        int at = byHeading.orElseGet(
                () -> index(cells, column, false).orElseThrow(() -> missing(table, "cell", column, cells)));
        return new Found(
                row.get(0),
                Map.of(headings.get(at), cells.get(at)),
                (byHeading.isPresent() ? cells : headings).get(at));
    }

    private static Found wholeRow(String label, List<String> headings, List<String> cells) {
        Map<String, String> byHeading = new LinkedHashMap<>();
        IntStream.range(0, cells.size()).forEach(at -> byHeading.put(headings.get(at), cells.get(at)));
        String result = cells.size() == 1
                ? cells.get(0)
                : byHeading.entrySet().stream()
                        .map(cell -> cell.getKey() + ": " + cell.getValue())
                        .collect(Collectors.joining("; "));
        return new Found(label, byHeading, result);
    }

    /** Where {@code roundDown}, a number between two labels counts as the whole number below it. */
    private static OptionalInt index(List<String> labels, String value, boolean roundDown) {
        Optional<Fraction> number = number(value);
        Stream<Predicate<String>> tests = Stream.of(
                label -> loosely(label).equals(loosely(value)),
                label -> number.filter(exact -> holds(label, exact)).isPresent(),
                label -> number.filter(exact -> roundDown && holds(label, Fraction.of(exact.floor())))
                        .isPresent());
        return tests.flatMapToInt(test -> IntStream.range(0, labels.size()).filter(at -> test.test(labels.get(at))))
                .findFirst();
    }

    private static boolean holds(String label, Fraction value) {
        return Arrays.stream(label.toLowerCase(Locale.ROOT).split(",", -1))
                .anyMatch(range -> within(range.strip(), value));
    }

    private static boolean within(String range, Fraction value) {
        Optional<Span> span = Span.parse(range);
        if (span.isPresent() && (value.denominator() == 1 || range.matches("[<>≤≥].*"))) {
            return span.get().holds(value.floor());
        }
        // A span knows only whole numbers.
        Matcher between = BETWEEN.matcher(range);
        if (between.matches()) {
            return within(between.group(1) + "+", value) && within("to " + between.group(2), value);
        }
        Matcher least = AT_LEAST.matcher(range);
        if (least.matches()) {
            return number(least.group(1)).filter(bound -> !bound.exceeds(value)).isPresent();
        }
        Matcher most = AT_MOST.matcher(range);
        if (most.matches()) {
            return number(most.group(most.group(1) == null ? 2 : 1))
                    .filter(bound -> !value.exceeds(bound))
                    .isPresent();
        }

        if (range.startsWith(OVER)) {
            return number(range.substring(OVER.length())).filter(value::exceeds).isPresent();
        }
        return range.startsWith(UNDER)
                ? number(range.substring(UNDER.length()))
                        .filter(bound -> bound.exceeds(value))
                        .isPresent()
                : number(range).equals(Optional.of(value));
    }

    private static Optional<Fraction> number(String text) {
        return Fraction.parse(text.replace("\"", ""));
    }

    private static String loosely(String label) {
        return label.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d)( to |:)", "-")
                .replaceAll("(?<=\\p{L})[ -]+", "");
    }

    private static BadInput missing(Table table, String part, String value, List<String> labels) {
        return new BadInput("The table " + table.id() + " has no " + part + " for \"" + value + "\". It has "
                + String.join(", ", labels) + ".");
    }
}
