package vedette.options.spotting;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Table;
import vedette.options.shared.InchScale;

/** What a die gives at a range. */
final class SpottingTable {
    static final int DIE = 10;
    private static final Pattern LIMIT = Pattern.compile("(?i)(?:up )?to (\\d{1,3})\"?");
    private static final String NO_ROLL = "No roll";

    /** A cell of the table. */
    enum Result {
        FIRE,
        INCORRECT,
        UNKNOWN,
        CORRECT
    }

    /** By the longest range of each band, in hexes, the result of each face. */
    private final NavigableMap<Integer, List<Result>> bands = new TreeMap<>();

    private final NavigableMap<Integer, List<Result>> byInches = new TreeMap<>();

    SpottingTable(Table table, InchScale scale) {
        TableFaults.readEach(
                table.header().subList(1, table.header().size()), heading -> readBand(table, heading, scale));
    }

    private void readBand(Table table, String heading, InchScale scale) {
        Matcher limit = LIMIT.matcher(heading);
        if (limit.matches()) {
            int inches = Integer.parseInt(limit.group(1));
            List<Result> faces = TableFaults.readAll(
                    IntStream.rangeClosed(1, DIE).boxed(), face -> cell(table, Span.rowFor(table, face), heading));
            bands.putIfAbsent(scale.hexes(inches), faces);
            byInches.putIfAbsent(inches, faces);
        } else if (table.rows().stream()
                .anyMatch(row -> !table.cell(row.get(0), heading).equalsIgnoreCase(NO_ROLL))) {
            throw table.fault("column \"" + heading + "\": expected a limit in inches, such as: to 8");
        }
    }

    /** The result of each face at a range in hexes; empty where there is no roll. */
    Optional<List<Result>> at(int range) {
        return Optional.ofNullable(bands.ceilingEntry(range)).map(Map.Entry::getValue);
    }

    Optional<List<Result>> atInches(int inches) {
        return Optional.ofNullable(byInches.ceilingEntry(inches)).map(Map.Entry::getValue);
    }

    int mostInches() {
        return byInches.isEmpty() ? 0 : byInches.lastKey();
    }

    private static Result cell(Table table, String row, String heading) {
        return Names.constant(Result.class, table.cell(row, heading).replace("!", ""))
                .orElseThrow(() -> table.badCell(row, heading, "Fire!, Incorrect, Unknown or Correct"));
    }
}
