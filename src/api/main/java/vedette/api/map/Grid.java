package vedette.api.map;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which hexes a map has, and what they are called. Columns, rows, x and y are those of the printed sheet. A
 * {@link Hex} is a position on the one lattice that rules use, on which the sheet may be shifted or turned.
 */
public record Grid(int columns, int rows, Stagger stagger, Numbering numbering) {
    private static final Pattern DOTTED = Pattern.compile("(\\d{1,3})\\.(\\d{2,3})");

    /** The grid of our own maps. */
    public Grid(int columns, int rows) {
        this(columns, rows, Stagger.FIRST_COLUMN_HIGH, Numbering.STANDARD);
    }

    /** The hex that is x columns from the sheet's left and y rows from its top, both counted from 0. */
    public Hex hex(int x, int y) {
        return stagger.isTurned() ? new Hex(right() - y, x + 1) : new Hex(left() + x, y + 1);
    }

    public int x(Hex hex) {
        return stagger.isTurned() ? hex.row() - 1 : hex.column() - left();
    }

    public int y(Hex hex) {
        return stagger.isTurned() ? right() - hex.column() : hex.row() - 1;
    }

    /** The hex at the north-west corner, as the map is played. */
    public Hex northWest() {
        return new Hex(left(), 1);
    }

    public Hex southEast() {
        return new Hex(right(), down());
    }

    public Hex middle() {
        return new Hex((left() + right()) / 2, (down() + 1) / 2);
    }

    public boolean contains(Hex hex) {
        return hex.column() >= left() && hex.column() <= right() && hex.row() >= 1 && hex.row() <= down();
    }

    public String label(Hex hex) {
        int column = numbering.columns().number(x(hex), columns);
        int row = numbering.rows().number(y(hex), rows);
        int digits = !numbering.dotted() && Math.max(column, row) > 99 ? 3 : 2;
        return padded(numbering.rowFirst() ? row : column, digits)
                + (numbering.dotted() ? "." : "")
                + padded(numbering.rowFirst() ? column : row, digits);
    }

    /** The hex that a label means, which may be off the map. */
    public Optional<Hex> parse(String label) {
        if (!numbering.dotted()) {
            return Hex.parse(label).map(figures -> numbered(figures.column(), figures.row()));
        }
        Matcher figures = DOTTED.matcher(label);
        return figures.matches()
                ? Optional.of(numbered(Integer.parseInt(figures.group(1)), Integer.parseInt(figures.group(2))))
                : Optional.empty();
    }

    /** The lowest and highest labels, for a message: "0101 to 5654". */
    public String extent() {
        int x = numbering.columns().backwards() ? columns - 1 : 0;
        int y = numbering.rows().backwards() ? rows - 1 : 0;
        return label(hex(x, y)) + " to " + label(hex(columns - 1 - x, rows - 1 - y));
    }

    /** A hex's place in an array that holds the map from west to east, each column from north to south. */
    int index(Hex hex) {
        return Objects.checkIndex(hex.column() - left(), across()) * down() + Objects.checkIndex(hex.row() - 1, down());
    }

    private Hex numbered(int first, int second) {
        return hex(
                numbering.columns().index(numbering.rowFirst() ? second : first, columns),
                numbering.rows().index(numbering.rowFirst() ? first : second, rows));
    }

    /** The lattice's even columns are low, so a sheet whose western column is low starts at the second. */
    private int left() {
        return switch (stagger) {
            case FIRST_COLUMN_HIGH -> 1;
            case FIRST_COLUMN_LOW -> 2;
            case FIRST_ROW_LEFT -> 2 - rows % 2;
            case FIRST_ROW_RIGHT -> 1 + rows % 2;
        };
    }

    private int right() {
        return left() + across() - 1;
    }

    private int across() {
        return stagger.isTurned() ? rows : columns;
    }

    private int down() {
        return stagger.isTurned() ? columns : rows;
    }

    private static String padded(int number, int digits) {
        String figures = Integer.toString(number);
        return "0".repeat(Math.max(0, digits - figures.length())) + figures;
    }
}
