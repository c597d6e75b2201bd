package vedette.api.scenario;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.text.SpreadsheetDates;

/**
 * A chart as its data file has it. The rule that owns it gives its cells their meaning.
 *
 * @param source the file that it came from, for error messages
 * @param header the heading of each column, the first of which labels the rows
 * @param rows the cells, as many in each row as in the header
 */
public record Table(String id, String title, String source, List<String> header, List<List<String>> rows) {
    public Table {
        header = List.copyOf(header);
        rows = rows.stream().map(List::copyOf).toList();
    }

    /** The cell in the row and the column with these labels. */
    public String cell(String rowLabel, String heading) {
        // "<1" and "1" fold alike, so the very spelling comes first.
        int column = header.contains(heading)
                ? header.indexOf(heading)
                : header.stream().map(Table::key).toList().indexOf(key(heading));
        if (column < 0) {
            throw fault("the table has no column \"" + heading + "\"");
        }
        return rows.stream()
                .filter(row -> row.get(0).equals(rowLabel))
                .findFirst()
                .or(() -> rowLike(key(rowLabel)))
                .orElseThrow(() -> fault("the table has no row \"" + rowLabel + "\""))
                .get(column);
    }

    /** A cell that must hold a number. */
    public Fraction number(String rowLabel, String heading) {
        return Fraction.parse(cell(rowLabel, heading)).orElseThrow(() -> badCell(rowLabel, heading, "a number"));
    }

    /** The error for a cell that does not hold what its rule expects. */
    public BadInput badCell(String rowLabel, String heading, String expected) {
        String cause = "row \"" + rowLabel + "\", column \"" + heading + "\": expected " + expected + ", found \""
                + cell(rowLabel, heading) + "\"" + SpreadsheetDates.advice(cell(rowLabel, heading));
        return BadInput.of(List.of(new BadInput.Problem(source, 0, cause).about(rowLabel, heading)));
    }

    /** The error for a fault that lies in no one cell. */
    public BadInput fault(String cause) {
        return BadInput.of(List.of(new BadInput.Problem(source, 0, cause)));
    }

    /** A remark on each row and column that has none of these labels. */
    public List<String> unreadParts(Collection<String> rowLabels, Collection<String> headings) {
        return Stream.concat(
                        unread("row", rows.stream().map(row -> row.get(0)), rowLabels),
                        unread("column", header.stream().skip(1), headings))
                .toList();
    }

    private Stream<String> unread(String part, Stream<String> labels, Collection<String> read) {
        List<String> keys = read.stream().map(Table::key).toList();
        return labels.filter(label -> !keys.contains(key(label)))
                .map(label -> source + ": " + part + " \"" + label + "\" has no effect; the " + part
                        + "s that are read are " + String.join(", ", read));
    }

    private Optional<List<String>> rowLike(String key) {
        return rows.stream().filter(row -> key(row.get(0)).equals(key)).findFirst();
    }

    /** "3 to 4" is "3-4", and "up to 3" is "3 or less". */
    private static String key(String label) {
        return Names.fold(
                label.contains("to ") || label.endsWith(" or more")
                        ? label.replaceFirst("^up to (.*)", "$1 or less").replaceAll("^from | to | or more$", " ")
                        : label);
    }
}
