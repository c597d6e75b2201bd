package vedette.options.lost;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Table;

/** The table of cuts and drifts, in inches. */
final class LostTable {
    private static final Pattern CELL = Pattern.compile("(?i)(\\d{1,3})[\"”]?( ?\\+ ?d6[\"”]?)?");
    private static final int LEAST_TOTAL = -9;
    private static final int MOST_TOTAL = 99;

    /** So many inches, and perhaps a die more. */
    record Distance(int inches, boolean plusDie) {
        boolean isNone() {
            return inches == 0 && !plusDie;
        }
    }

    /** One row. */
    record Mishap(Distance cut, Distance drift) {
        boolean isNone() {
            return cut.isNone() && drift.isNone();
        }
    }

    private final List<Mishap> rows;

    LostTable(Table table) {
        List<String> labels = IntStream.rangeClosed(LEAST_TOTAL, MOST_TOTAL)
                .mapToObj(total -> Span.rowFor(table, total))
                .toList();
        rows = TableFaults.readAll(labels.stream(), row -> {
            List<Distance> cells =
                    TableFaults.readAll(Stream.of("Move cut by", "Drift"), column -> read(table, row, column));
            return new Mishap(cells.get(0), cells.get(1));
        });
    }

    Mishap at(int total) {
        return rows.get(Math.max(LEAST_TOTAL, Math.min(total, MOST_TOTAL)) - LEAST_TOTAL);
    }

    private static Distance read(Table table, String row, String column) {
        String cell = table.cell(row, column);
        Matcher parts = CELL.matcher(cell);
        if (parts.matches()) {
            return new Distance(Integer.parseInt(parts.group(1)), parts.group(2) != null);
        }
        if (!cell.equals("-")) {
            throw table.badCell(row, column, "inches such as 6\" or 4\" + d6\", or -");
        }
        return new Distance(0, false);
    }
}
