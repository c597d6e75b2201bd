package vedette.host.content;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.Names;
import vedette.api.scenario.Table;

/** Reads a chart from CSV, as typed or as a spreadsheet saves it. */
final class TableFile {
    private static final int MOST_LINES = 5000;
    private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern COMMENT = Pattern.compile("\\s*(\"?)#(.*)");
    private static final Pattern NO_DATA = Pattern.compile("[\\s,;|\"]*|\"?sep=.*");

    private record Row(int line, List<String> cells) {
        /** The number of cells, up to the last that holds anything. */
        int width() {
            int width = cells.size();
            while (width > 0 && cells.get(width - 1).isEmpty()) {
                width--;
            }
            return width;
        }

        boolean isCaption() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count() == 1;
        }
    }

    private TableFile() {}

    static Table read(String id, TextFile file) {
        Problems problems = new Problems(file.source());
        List<String> lines = unwrapped(file.unfenced().lines().toList());
        if (lines.stream().filter(TableFile::holdsData).count() > MOST_LINES) {
            throw problems.fatal(lines.size(), "the table has more rows than the limit of 5,000");
        }
        List<String> titles = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        char separator = separator(lines);
        for (int i = 0; i < lines.size(); i++) {
            Matcher comment = COMMENT.matcher(lines.get(i));
            if (comment.matches()) {
                String unquoted =
                        comment.group(1).isEmpty() ? lines.get(i) : String.join("", cells(lines.get(i), separator));
                titles.add(caption(unquoted));
            } else if (holdsData(lines.get(i))) {
                Row row = new Row(i + 1, cells(lines.get(i), separator));
                if (row.cells().isEmpty()) {
                    problems.add(row.line(), "a quotation mark is not closed, or text follows it within its cell");
                } else if (rows.isEmpty() && row.isCaption()) {
                    titles.add(caption(String.join("", row.cells())));
                } else {
                    rows.add(row);
                }
            }
        }
        if (rows.size() < 2) {
            throw problems.fatal(Math.max(1, lines.size()), "a table needs a header of two or more columns, and a row");
        }
        List<List<String>> grid = grid(rows, problems);
        problems.throwIfAny();
        String title =
                titles.stream().filter(text -> !text.isEmpty()).findFirst().orElse(id);
        return new Table(id, title, file.name(), grid.get(0), grid.subList(1, grid.size()));
    }

    /** Rejoins each row that a line break within a quoted cell has split. Every row keeps its first line's number. */
    private static List<String> unwrapped(List<String> typed) {
        List<String> lines = new ArrayList<>(typed);
        for (int i = 0; i + 1 < lines.size(); i++) {
            if (holdsData(lines.get(i)) && hasOddQuote(lines.get(i)) && hasOddQuote(lines.get(i + 1))) {
                lines.set(i, lines.get(i) + " " + lines.get(i + 1));
                lines.set(i + 1, "");
            }
        }
        return lines;
    }

    private static boolean hasOddQuote(String line) {
        return line.chars().filter(character -> character == '"').count() % 2 == 1;
    }

    /** The header and rows without the empty columns around them. */
    private static List<List<String>> grid(List<Row> rows, Problems problems) {
        int width = rows.get(0).width();
        int margin = rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        List<List<String>> grid = new ArrayList<>();
        Map<String, Integer> labels = new HashMap<>();
        for (Row row : rows) {
            if (row.cells().size() < width || row.width() > width) {
                problems.add(
                        row.line(),
                        "this row has "
                                + Names.counted(Math.min(row.cells().size(), row.width()) - margin, "cell", "cells")
                                + ", but the header on line " + rows.get(0).line() + " has " + (width - margin));
                continue;
            }
            List<String> cells = row.cells().subList(Math.min(margin, width), width);
            Integer first = labels.putIfAbsent(row.cells().get(margin).toLowerCase(Locale.ROOT), row.line());
            if (row.cells().get(margin).isEmpty() && !grid.isEmpty()) {
                problems.add(row.line(), "this row has no label in its first cell");
            } else if (first != null) {
                problems.add(
                        row.line(),
                        "the row " + Problems.quoted(row.cells().get(margin)) + " is already on line " + first);
            }
            grid.add(cells.stream().map(Numerals::plain).toList());
        }
        checkHeadings(rows.get(0), margin, problems);
        return grid;
    }

    private static void checkHeadings(Row header, int margin, Problems problems) {
        Set<String> headings = new HashSet<>();
        for (int column = margin; column < header.width(); column++) {
            String heading = header.cells().get(column);
            if (heading.isEmpty() && column > margin) {
                problems.add(header.line(), "column " + (column + 1) + " has no heading");
            } else if (!headings.add(heading.toLowerCase(Locale.ROOT))) {
                problems.add(header.line(), "two columns are headed " + Problems.quoted(heading));
            }
        }
    }

    /** The separator that splits the most lines; a comma loses a tie, since it may be a decimal comma. */
    private static char separator(List<String> lines) {
        List<String> sample =
                lines.stream().filter(TableFile::holdsData).limit(50).toList();
        char best = ',';
        long most = 1;
        for (char separator : SEPARATORS) {
            long split = sample.stream()
                    .filter(line -> cells(line, separator).size() > 1)
                    .count();
            if (split >= most) {
                best = separator;
                most = split;
            }
        }
        return best;
    }

    private static boolean holdsData(String line) {
        return !NO_DATA.matcher(line).matches() && !COMMENT.matcher(line).matches();
    }

    private static String caption(String text) {
        return text.replaceAll("^[\\s#]+|(?<![\\s,;|])[\\s,;|]+$", "");
    }

    /** A line's cells; none if its quotes are broken. */
    private static List<String> cells(String line, char separator) {
        List<String> cells = new ArrayList<>();
        try (CsvParser parser = CSV.createParser(line)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    cells.add(parser.getText().strip());
                }
            }
            return cells;
        } catch (IOException e) {
            return List.of();
        }
    }
}
