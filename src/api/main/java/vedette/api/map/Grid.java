package vedette.api.map;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import vedette.api.Names;

/**
 * Which hexes a map has, and what they are called. Columns, rows, x and y are those of the printed sheet. A
 * {@link Hex} is a position on the one lattice that rules use, on which the sheet may be shifted or turned.
 *
 * @param sheets where several make the map, each labels its own hexes; the first has those that two share
 */
public record Grid(int columns, int rows, Stagger stagger, Numbering numbering, List<MapSheet> sheets) {

    public Grid {
        sheets = List.copyOf(sheets);
    }

    /** The grid of one sheet. */
    public Grid(int columns, int rows, Stagger stagger, Numbering numbering) {
        this(columns, rows, stagger, numbering, List.of());
    }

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
        return sheetOf(hex).orElseGet(this::whole).label(x(hex), y(hex));
    }

    public Optional<MapSheet> sheetOf(Hex hex) {
        return sheets.stream().filter(sheet -> sheet.holds(x(hex), y(hex))).findFirst();
    }

    /** Whether every label is two padded figures, with no letter and no sheet. */
    public boolean hasPlainLabels() {
        return sheets.isEmpty() && numbering.spelling().equals(Numbering.Spelling.USUAL);
    }

    /** The whole map as one sheet. */
    public MapSheet whole() {
        return new MapSheet(0, 0, columns, rows, numbering);
    }

    /** The hex that a label means. On a map of one sheet it may be off the map, and may leave its prefix out. */
    public Optional<Hex> parse(String label) {
        String typed = label.toUpperCase(Locale.ROOT);
        for (MapSheet sheet : sheets) {
            Optional<Hex> found = Optional.of(typed)
                    .filter(text -> text.startsWith(sheet.name()))
                    .flatMap(text -> sheet.parse(text.substring(sheet.name().length()), this))
                    .filter(hex -> sheet.holds(x(hex), y(hex)));
            if (found.isPresent()) {
                return found;
            }
        }
        String prefix = numbering.spelling().prefix();
        return Optional.of(typed)
                .filter(text -> text.startsWith(prefix))
                .flatMap(text -> whole().parse(text.substring(prefix.length()), this))
                .or(() -> whole().parse(typed, this))
                .filter(hex -> sheetOf(hex).isEmpty());
    }

    /** A label that does not lead back to its own hex, as where two sheets have the same name and numbers. */
    public Optional<String> ambiguousLabel() {
        return IntStream.range(0, columns * rows)
                .mapToObj(i -> hex(i % columns, i / columns))
                .filter(hex -> !parse(label(hex)).equals(Optional.of(hex)))
                .map(this::label)
                .findFirst();
    }

    /** The lowest and highest labels, for a message: "0101 to 5654". */
    public String extent() {
        return Names.listed((sheets.isEmpty() ? List.of(whole()) : sheets)
                .stream()
                        .map(sheet -> {
                            Numbering own = sheet.numbering();
                            return own.label(own.columns().first(), own.rows().first()) + " to "
                                    + own.label(
                                            own.columns().first() + sheet.columns() - 1,
                                            own.rows().first() + sheet.rows() - 1);
                        })
                        .toList());
    }

    /** A hex's place in an array that holds the map from west to east, each column from north to south. */
    int index(Hex hex) {
        return Objects.checkIndex(hex.column() - left(), across()) * down() + Objects.checkIndex(hex.row() - 1, down());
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
}
