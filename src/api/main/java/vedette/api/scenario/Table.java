package vedette.api.scenario;

import java.util.List;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.Names;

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
        int column = header.stream().map(Names::fold).toList().indexOf(Names.fold(heading));
        if (column < 0) {
            throw new BadInput(source + ": the table has no column \"" + heading + "\"");
        }
        return rows.stream()
                .filter(row -> Names.fold(row.get(0)).equals(Names.fold(rowLabel)))
                .findFirst()
                .orElseThrow(() -> new BadInput(source + ": the table has no row \"" + rowLabel + "\""))
                .get(column);
    }

    /** A cell that must hold a number. */
    public Fraction number(String rowLabel, String heading) {
        return Fraction.parse(cell(rowLabel, heading)).orElseThrow(() -> badCell(rowLabel, heading, "a number"));
    }

    /** The error for a cell that does not hold what its rule expects. */
    public BadInput badCell(String rowLabel, String heading, String expected) {
        return new BadInput(source + ": row \"" + rowLabel + "\", column \"" + heading + "\": expected " + expected
                + ", found \"" + cell(rowLabel, heading) + "\"");
    }
}
