package vedette.api.map;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a map labels its hexes.
 *
 * @param dotted whether a label is written {@code 12.34}, as the series prints it, and not {@code 1234}
 * @param rowFirst whether the row's number comes before the column's
 * @param columns counted from the left, or backwards from the right
 * @param rows counted from the top, or backwards from the bottom
 */
public record Numbering(boolean dotted, boolean rowFirst, Count columns, Count rows, Spelling spelling) {

    private static final Pattern DOTTED = Pattern.compile("(\\d{1,3}|[A-Z]{1,20})\\.(\\d{1,3}|[A-Z]{1,20})");
    private static final Pattern MIXED =
            Pattern.compile("(\\d{1,3}(?=[A-Z])|[A-Z]{1,20}(?=\\d))(\\d{1,3}|[A-Z]{1,20})");
    private static final Pattern FIGURES = Pattern.compile("(\\d{3}(?=\\d{3})|\\d{2}(?=\\d{2}$))(\\d{2,3})");

    /** {@code CCRR}, from {@code 0101} at the top left. */
    public static final Numbering STANDARD = new Numbering(false, false, new Count(1, false), new Count(1, false));

    /**
     * What stands before a label, such as its sheet's letter, and how its two parts are written.
     */
    public record Spelling(String prefix, Figures columns, Figures rows) {

        public static final Spelling USUAL = new Spelling("", Figures.PADDED, Figures.PADDED);
    }

    /** How a column or a row is written. */
    public enum Figures {
        /** 01, 02. */
        PADDED,
        /** 1, 2. */
        PLAIN,
        /** A for 1, and after Z come AA and BB. */
        LETTERS;

        private static final int ALPHABET = 26;
        private static final Pattern NUMBER = Pattern.compile("\\d{1,3}");

        /** A number below 1 has no letter, and is off the map. */
        public String write(int number) {
            if (this == LETTERS) {
                return number < 1
                        ? "?"
                        : Character.toString('A' + (number - 1) % ALPHABET).repeat((number - 1) / ALPHABET + 1);
            }
            return this == PADDED && number >= 0 && number < 10 ? "0" + number : Integer.toString(number);
        }

        public Optional<Integer> read(String text) {
            if (this != LETTERS) {
                return NUMBER.matcher(text).matches() ? Optional.of(Integer.parseInt(text)) : Optional.empty();
            }
            return text.matches("([A-Z])\\1{0,19}")
                    ? Optional.of((text.length() - 1) * ALPHABET + text.charAt(0) - 'A' + 1)
                    : Optional.empty();
        }
    }

    /** A numbering in figures, with nothing before them. */
    public Numbering(boolean dotted, boolean rowFirst, Count columns, Count rows) {
        this(dotted, rowFirst, columns, rows, Spelling.USUAL);
    }

    /** The same style, counted otherwise. */
    public Numbering counting(Count newColumns, Count newRows) {
        return new Numbering(dotted, rowFirst, newColumns, newRows, spelling);
    }

    public Numbering prefixed(String prefix) {
        return new Numbering(
                dotted, rowFirst, columns, rows, new Spelling(prefix, spelling.columns(), spelling.rows()));
    }

    /** Whether its two parts can be told apart: they need a point, or one to be a letter, or both to be padded. */
    public boolean isLegible() {
        return dotted || isMixed() || (spelling.columns() == Figures.PADDED && spelling.rows() == Figures.PADDED);
    }

    String label(int column, int row) {
        String across = spelling.columns().write(column);
        String down = spelling.rows().write(row);
        if (!dotted && !isMixed() && Math.max(column, row) > 99) {
            across = "0".repeat(Math.max(0, 3 - across.length())) + across;
            down = "0".repeat(Math.max(0, 3 - down.length())) + down;
        }
        return spelling.prefix() + (rowFirst ? down : across) + (dotted ? "." : "") + (rowFirst ? across : down);
    }

    /** The column and the row that a label gives, without its prefix and in upper case. */
    Optional<List<Integer>> numbers(String label) {
        Matcher parts = (dotted && (label.contains(".") || spelling.prefix().isEmpty())
                        ? DOTTED
                        : isMixed() ? MIXED : FIGURES)
                .matcher(label);
        // A spreadsheet saves 12.30 as 12.3, which must not pass for 12.03.
        if (!parts.matches()
                || (dotted
                        && parts.group(2).length() < 2
                        && (rowFirst ? spelling.columns() : spelling.rows()) == Figures.PADDED)) {
            return Optional.empty();
        }
        return spelling.columns()
                .read(parts.group(rowFirst ? 2 : 1))
                .flatMap(column ->
                        spelling.rows().read(parts.group(rowFirst ? 1 : 2)).map(row -> List.of(column, row)));
    }

    private boolean isMixed() {
        return (spelling.columns() == Figures.LETTERS) != (spelling.rows() == Figures.LETTERS);
    }

    /**
     * How the columns, or the rows, are counted.
     *
     * @param first the lowest number, from 0 to {@link #HIGHEST_FIRST}
     */
    public record Count(int first, boolean backwards) {
        /** Any higher, and the largest map would need numbers of four digits. */
        public static final int HIGHEST_FIRST = 500;

        public Count {
            if (first < 0 || first > HIGHEST_FIRST) {
                throw new IllegalArgumentException("A count cannot start from " + first);
            }
        }

        /** The number of the line that is so many from the left or top, among so many. */
        public int number(int index, int lines) {
            return first + (backwards ? lines - 1 - index : index);
        }

        int index(int number, int lines) {
            return backwards ? lines - 1 - (number - first) : number - first;
        }
    }
}
