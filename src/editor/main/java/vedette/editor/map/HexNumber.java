package vedette.editor.map;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Figures;

/** The two numbers that are printed in a hex, before it is known which is the column or which way either counts. */
record HexNumber(int first, int second) {

    /** Each has a sheet's name, the first part, any point, and the second part. */
    private static final List<Pattern> FORMS = Stream.of(
                    "([A-Z]{0,8})(\\d{1,3})(\\.)(\\d{1,3})",
                    "([A-Z]{0,8})(\\d{2})()(\\d{2})",
                    "([A-Z]{0,8})(\\d{3})()(\\d{3})",
                    "()([A-Z]+)(\\.?)(\\d{1,3})",
                    "()(\\d{1,3})(\\.?)([A-Z]+)")
            .map(Pattern::compile)
            .toList();

    /** Reads {@code 12.34}, {@code 1234}, {@code A1.10} or {@code K12}. */
    static Optional<HexNumber> parse(String label) {
        return parts(label)
                .flatMap(parts -> value(parts.group(2))
                        .flatMap(first -> value(parts.group(4)).map(second -> new HexNumber(first, second))));
    }

    /** How some labels are written, if they are read in one order. The last decides, but any may show that a part is not padded. */
    static Numbering style(List<String> labels, boolean rowFirst) {
        List<Matcher> all =
                labels.stream().flatMap(label -> parts(label).stream()).toList();
        Matcher last = all.get(all.size() - 1);
        Figures first = figures(all, 2);
        Figures second = figures(all, 4);
        Numbering style = new Numbering(
                !last.group(3).isEmpty(),
                rowFirst,
                Numbering.STANDARD.columns(),
                Numbering.STANDARD.rows(),
                new Numbering.Spelling(last.group(1), rowFirst ? second : first, rowFirst ? first : second));
        return style.isLegible()
                ? style
                : new Numbering(true, rowFirst, style.columns(), style.rows(), style.spelling());
    }

    static HexNumber of(Grid grid, Hex hex) {
        int column = grid.numbering().columns().number(grid.x(hex), grid.columns());
        int row = grid.numbering().rows().number(grid.y(hex), grid.rows());
        return grid.numbering().rowFirst() ? new HexNumber(row, column) : new HexNumber(column, row);
    }

    int column(boolean rowFirst) {
        return rowFirst ? second : first;
    }

    int row(boolean rowFirst) {
        return column(!rowFirst);
    }

    /** The hex that has this number on a grid, or would have if the grid went so far. */
    Hex on(Grid grid) {
        Numbering numbering = grid.numbering();
        return grid.hex(
                index(numbering.columns(), column(numbering.rowFirst()), grid.columns()),
                index(numbering.rows(), row(numbering.rowFirst()), grid.rows()));
    }

    private static Optional<Matcher> parts(String label) {
        return FORMS.stream()
                .map(form -> form.matcher(label.toUpperCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .findFirst();
    }

    private static Optional<Integer> value(String part) {
        return Figures.PLAIN.read(part).or(() -> Figures.LETTERS.read(part));
    }

    private static Figures figures(List<Matcher> labels, int part) {
        if (labels.stream()
                .allMatch(label -> Figures.LETTERS.read(label.group(part)).isPresent())) {
            return Figures.LETTERS;
        }
        return labels.stream().anyMatch(label -> label.group(part).length() == 1) ? Figures.PLAIN : Figures.PADDED;
    }

    private static int index(Numbering.Count count, int number, int lines) {
        return (number - count.number(0, lines)) * (count.backwards() ? -1 : 1);
    }
}
