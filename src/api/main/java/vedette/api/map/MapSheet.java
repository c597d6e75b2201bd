package vedette.api.map;

import java.util.Optional;

/**
 * One of the printed sheets that make a map, with numbers of its own. Its name is its numbering's prefix.
 *
 * @param left the map's x of its top left hex, as {@code top} is the y
 */
public record MapSheet(int left, int top, int columns, int rows, Numbering numbering) {

    public String name() {
        return numbering.spelling().prefix();
    }

    public boolean holds(int x, int y) {
        return x >= left && x < left + columns && y >= top && y < top + rows;
    }

    public String label(int x, int y) {
        return numbering.label(
                numbering.columns().number(x - left, columns), numbering.rows().number(y - top, rows));
    }

    /** The hex that a label means once its prefix is taken off. It may lie beyond the sheet. */
    Optional<Hex> parse(String label, Grid grid) {
        return numbering
                .numbers(label)
                .map(numbers -> grid.hex(
                        left + numbering.columns().index(numbers.get(0), columns),
                        top + numbering.rows().index(numbers.get(1), rows)));
    }
}
