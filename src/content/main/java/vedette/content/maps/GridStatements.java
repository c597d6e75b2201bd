package vedette.content.maps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.Names;
import vedette.api.map.Grid;
import vedette.api.map.Numbering;
import vedette.api.map.Numbering.Count;
import vedette.api.map.Numbering.Figures;
import vedette.api.map.Numbering.Spelling;
import vedette.api.map.Stagger;

/** Reads and writes the statements that say how the hexes lie and how they are labelled. */
final class GridStatements {
    static final List<String> KEYWORDS = List.of("stagger", "labels", "columns", "rows");

    private static final Pattern LABELS = Pattern.compile("(?i)\"?([A-Z0-9]{0,8}?)\"?(CC?|RR?)(\\.?)(CC?|RR?)");
    private static final Pattern COUNT = Pattern.compile("(?i)from (\\d{1,9}|[A-Z]{1,20})(?: at (?:the )?(\\w+))?");

    private final Function<String, Optional<MapStatement>> given;
    private final MapFaults faults;

    GridStatements(Function<String, Optional<MapStatement>> given, MapFaults faults) {
        this.given = given;
        this.faults = faults;
    }

    Grid read(int columns, int rows) {
        List<String> staggers =
                Arrays.stream(Stagger.values()).map(Names::words).toList();
        Numbering counted =
                Numbering.STANDARD.counting(count("columns", "left", "right"), count("rows", "top", "bottom"));
        Numbering numbering = styled(
                        given.apply("labels")
                                .map(MapStatement::phrase)
                                .orElse(isLettered("columns") || isLettered("rows") ? "CR" : "CCRR"),
                        counted)
                .orElseGet(() -> {
                    faults.add(
                            given.apply("labels")
                                    .or(() -> given.apply("columns"))
                                    .orElseThrow()
                                    .line(),
                            "the labels must be a pattern such as CCRR, CC.RR, RR.CC or AC.RR, in which column and row can be told apart.");
                    return counted;
                });
        return new Grid(columns, rows, Stagger.values()[choice("stagger", staggers)], numbering);
    }

    private Optional<Numbering> styled(String pattern, Numbering counted) {
        Matcher form = LABELS.matcher(pattern.toUpperCase(Locale.ROOT));
        if (!form.matches() || form.group(2).charAt(0) == form.group(4).charAt(0)) {
            return Optional.empty();
        }
        boolean rowFirst = form.group(2).startsWith("R");
        return Optional.of(new Numbering(
                        !form.group(3).isEmpty(),
                        rowFirst,
                        counted.columns(),
                        counted.rows(),
                        new Spelling(
                                form.group(1),
                                figures("columns", form.group(rowFirst ? 4 : 2)),
                                figures("rows", form.group(rowFirst ? 2 : 4)))))
                .filter(Numbering::isLegible);
    }

    private Figures figures(String keyword, String inPattern) {
        return isLettered(keyword) ? Figures.LETTERS : inPattern.length() > 1 ? Figures.PADDED : Figures.PLAIN;
    }

    private boolean isLettered(String keyword) {
        return given.apply(keyword)
                .filter(statement -> statement.phrase().matches("(?i)from [A-Z].*"))
                .isPresent();
    }

    private static String pattern(Numbering numbering) {
        Spelling spelling = numbering.spelling();
        String column = spelling.columns() == Figures.PADDED ? "CC" : "C";
        String row = spelling.rows() == Figures.PADDED ? "RR" : "R";
        String dot = numbering.dotted() ? "." : "";
        return (spelling.prefix().matches(".*[CR]") ? '"' + spelling.prefix() + '"' : spelling.prefix())
                + (numbering.rowFirst() ? row + dot + column : column + dot + row);
    }

    /** The lines for all that differs from our own maps. */
    static List<String> written(Grid grid) {
        List<String> lines = new ArrayList<>(all(grid));
        lines.removeAll(all(new Grid(grid.columns(), grid.rows())));
        lines.addAll(SheetStatements.written(grid));
        return lines;
    }

    private static List<String> all(Grid grid) {
        Numbering numbering = grid.numbering();
        return List.of(
                "stagger: " + Names.words(grid.stagger()),
                "labels: " + pattern(numbering),
                "columns: " + spelt(numbering.columns(), numbering.spelling().columns(), "left", "right"),
                "rows: " + spelt(numbering.rows(), numbering.spelling().rows(), "top", "bottom"));
    }

    private static String spelt(Count count, Figures figures, String start, String end) {
        return "from " + (figures == Figures.LETTERS ? figures.write(count.first()) : count.first()) + " at the "
                + (count.backwards() ? end : start);
    }

    /** Which of some texts a statement gives; by default, the first. */
    private int choice(String keyword, List<String> choices) {
        return given.apply(keyword)
                .map(statement -> {
                    String text = statement.phrase().replace('-', ' ');
                    for (int i = 0; i < choices.size(); i++) {
                        if (choices.get(i).equalsIgnoreCase(text)) {
                            return i;
                        }
                    }
                    faults.add(
                            statement.line(),
                            MapFaults.quoted(statement.text()) + " is not one of: " + String.join(", ", choices) + ".");
                    return 0;
                })
                .orElse(0);
    }

    private Count count(String keyword, String start, String end) {
        Count usual = new Count(1, false);
        MapStatement statement = given.apply(keyword).orElse(null);
        if (statement == null) {
            return usual;
        }
        Matcher count = COUNT.matcher(statement.phrase());
        if (count.matches()) {
            int first = (isLettered(keyword) ? Figures.LETTERS : Figures.PLAIN)
                    .read(count.group(1).toUpperCase(Locale.ROOT))
                    .orElse(Integer.MAX_VALUE);
            String side = Objects.requireNonNullElse(count.group(2), start);
            if (first <= Count.HIGHEST_FIRST && (side.equalsIgnoreCase(start) || side.equalsIgnoreCase(end))) {
                return new Count(first, side.equalsIgnoreCase(end));
            }
        }
        faults.add(
                statement.line(),
                MapFaults.quoted(statement.text()) + " does not say how the " + keyword
                        + " are numbered. Write \"from 1 at the " + start + "\" or \"from 1 at the " + end
                        + "\", with a number from 0 to " + Count.HIGHEST_FIRST + ".");
        return usual;
    }
}
