package vedette.api.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.scenario.Table;
import vedette.api.text.SpreadsheetDates;

/** The numbers that a row or a column of a table stands for: "2", "3 to 4", "3-4", "21+", "&lt;1", "3 or less". */
public record Span(int least, int most) {
    private static final Pattern FORM = Pattern.compile(
            "(?i)(?<before>under|less than|below|<=?|≤|up to|over|more than|above|>=?|≥|from)? ?(?<first>[-+]?\\d{1,4})"
                    + "(?:(?: ?(?:[-–—]|to|\\.\\.) ?|, ?)(?<last>[-+]?\\d{1,4})| ?(?<after>\\+|or more|and up|or less|or fewer))?");

    public static Optional<Span> parse(String label) {
        Matcher form = FORM.matcher(label.strip().replace('−', '-'));
        if (!form.matches()) {
            return Optional.empty();
        }
        int first = Integer.parseInt(form.group("first"));
        if (form.group("last") != null) {
            return Optional.of(new Span(first, Integer.parseInt(form.group("last"))));
        }
        String limit =
                Objects.requireNonNullElse(form.group("after"), Objects.requireNonNullElse(form.group("before"), ""));
        return Optional.of(
                switch (limit.toLowerCase(Locale.ROOT)) {
                    case "under", "less than", "below", "<" -> new Span(Integer.MIN_VALUE, first - 1);
                    case "<=", "≤", "up to", "or less", "or fewer" -> new Span(Integer.MIN_VALUE, first);
                    case "over", "more than", "above", ">" -> new Span(first + 1, Integer.MAX_VALUE);
                    case ">=", "≥", "from", "+", "or more", "and up" -> new Span(first, Integer.MAX_VALUE);
                    default -> new Span(first, first);
                });
    }

    /** The label of the row that holds a roll. */
    public static String rowFor(Table table, int roll) {
        return table.rows().stream()
                .map(row -> row.get(0))
                .filter(label -> parse(label).filter(span -> span.holds(roll)).isPresent())
                .findFirst()
                .orElseThrow(() -> table.fault("the table has no row for a roll of " + roll
                        + table.rows().stream()
                                .map(row -> row.get(0))
                                .filter(SpreadsheetDates::isDate)
                                .findFirst()
                                .map(date -> ", but one \"" + date + "\"" + SpreadsheetDates.advice(date))
                                .orElse("")));
    }

    /** The spans of a table's columns, the first column aside. */
    public static List<Span> ofColumns(Table table) {
        if (table.header().size() < 2) {
            throw table.fault("the table needs at least two columns");
        }
        TableFaults faults = new TableFaults();
        List<Span> spans = new ArrayList<>();
        table.header().stream()
                .skip(1)
                .forEach(heading -> parse(heading)
                        .ifPresentOrElse(
                                spans::add,
                                () -> faults.add(
                                        table,
                                        "column \"" + heading + "\": expected a number or a range such as 3 to 4"
                                                + SpreadsheetDates.advice(heading))));
        faults.throwIfAny();
        return spans;
    }

    public boolean holds(int number) {
        return number >= least && number <= most;
    }
}
