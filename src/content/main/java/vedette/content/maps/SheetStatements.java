package vedette.content.maps;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vedette.api.map.Grid;
import vedette.api.map.MapSheet;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Count;
import vedette.api.map.Numbering.Figures;

/** Reads and writes the statements that divide a map into printed sheets. */
final class SheetStatements {

    static final List<String> KEYWORDS = List.of("sheet");

    private static final int MOST = 30;
    private static final Pattern FORM =
            Pattern.compile("COLUMNS (\\w+) TO (\\w+) ROWS (\\w+) TO (\\w+) AT (-?\\d{1,3}) (-?\\d{1,3})");

    private SheetStatements() {}

    /** The grid, with its sheets. */
    static Grid read(List<MapStatement> statements, Grid grid, MapFaults faults) {
        List<MapSheet> sheets = new ArrayList<>();
        for (MapStatement statement : statements) {
            if (sheets.size() == MOST) {
                faults.add(statement.line(), "a map has at most " + MOST + " sheets.");
                break;
            }
            sheet(statement, grid.numbering())
                    .ifPresentOrElse(
                            sheets::add,
                            () -> faults.add(
                                    statement.line(),
                                    "a sheet needs a name of up to 8 letters or digits, its numbers from left to right and from top to bottom, and the column and row of the map in which it starts: \"sheet B: columns 1 to 62, rows 34 to 1, at 63 1\"."));
        }
        Grid divided = new Grid(grid.columns(), grid.rows(), grid.stagger(), grid.numbering(), sheets);
        if (!sheets.isEmpty()) {
            divided.ambiguousLabel()
                    .ifPresent(label -> faults.add(
                            statements.get(0).line(),
                            "two hexes would be labelled " + label + ". Give their sheets different names."));
        }
        return divided;
    }

    static List<String> written(Grid grid) {
        return grid.sheets().stream()
                .map(sheet -> ("sheet " + sheet.name()).strip() + ": columns "
                        + spelt(
                                sheet.numbering().columns(),
                                sheet.columns(),
                                sheet.numbering().spelling().columns()) + ", rows "
                        + spelt(
                                sheet.numbering().rows(),
                                sheet.rows(),
                                sheet.numbering().spelling().rows()) + ", at " + (sheet.left() + 1) + " "
                        + (sheet.top() + 1))
                .toList();
    }

    private static Optional<MapSheet> sheet(MapStatement statement, Numbering style) {
        Matcher form = FORM.matcher(statement.phrase().toUpperCase(Locale.ROOT));
        String name = statement.name().toUpperCase(Locale.ROOT);
        if (!form.matches() || !name.matches("[A-Z0-9]{0,8}")) {
            return Optional.empty();
        }
        List<Integer> ends = IntStream.rangeClosed(1, 4)
                .boxed()
                .flatMap(end ->
                        (end < 3 ? style.spelling().columns() : style.spelling().rows()).read(form.group(end)).stream())
                .toList();
        if (ends.size() < 4
                || Math.max(Math.min(ends.get(0), ends.get(1)), Math.min(ends.get(2), ends.get(3)))
                        > Count.HIGHEST_FIRST) {
            return Optional.empty();
        }
        return Optional.of(new MapSheet(
                Integer.parseInt(form.group(5)) - 1,
                Integer.parseInt(form.group(6)) - 1,
                Math.abs(ends.get(1) - ends.get(0)) + 1,
                Math.abs(ends.get(3) - ends.get(2)) + 1,
                style.prefixed(name).counting(count(ends.get(0), ends.get(1)), count(ends.get(2), ends.get(3)))));
    }

    private static Count count(int start, int end) {
        return new Count(Math.min(start, end), start > end);
    }

    private static String spelt(Count count, int lines, Figures figures) {
        return figures.write(count.number(0, lines)) + " to " + figures.write(count.number(lines - 1, lines));
    }
}
