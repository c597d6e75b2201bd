package vedette.content.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import vedette.api.Names;
import vedette.api.scenario.Table;
import vedette.api.text.SpreadsheetDates;
import vedette.content.formats.Spreadsheet.Row;

/** Reads a chart from CSV, as typed or as a spreadsheet saves it. */
final class TableFile {
    private static final int MOST_LINES = 5000;

    private TableFile() {}

    static Table read(String id, TextFile file) {
        return read(id, file, cell -> false);
    }

    /** For a chart on its own, where no rule is at hand to find that a spreadsheet has made a date of a cell. */
    static Table readUndated(String id, TextFile file) {
        return read(id, file, SpreadsheetDates::isDate);
    }

    private static Table read(String id, TextFile file, Predicate<String> isDate) {
        FileProblems problems = new FileProblems(file.source());
        Spreadsheet sheet = new Spreadsheet(file, problems);
        List<String> titles = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        for (Row row : sheet.rows(sheet.likeliestSeparator())) {
            if (row.isComment()) {
                titles.add(
                        caption(row.text().stripLeading().startsWith("#") ? row.text() : String.join("", row.cells())));
            } else if (row.cells().isEmpty()) {
                problems.add(row.line(), Spreadsheet.BROKEN_QUOTES);
            } else if (rows.isEmpty() && row.isCaption()) {
                titles.add(caption(String.join("", row.cells())));
            } else {
                rows.add(row);
                row.cells().stream()
                        .filter(isDate)
                        .forEach(date -> problems.add(
                                row.line(),
                                FileProblems.quoted(date) + " is no cell of a chart" + SpreadsheetDates.advice(date)));
            }
        }
        if (rows.size() < 2 || rows.size() > MOST_LINES) {
            throw problems.fatal(
                    (int) Math.max(1, file.text().lines().count()),
                    rows.size() < 2
                            ? "a table needs a header of two or more columns, and a row"
                            : "there are more rows than the limit of 5,000");
        }
        List<List<String>> grid = grid(rows, problems);
        problems.throwIfAny();
        String title =
                titles.stream().filter(text -> !text.isEmpty()).findFirst().orElse(id);
        return new Table(id, title, file.name(), grid.get(0), grid.subList(1, grid.size()));
    }

    /** The header and rows without the empty columns around them. */
    private static List<List<String>> grid(List<Row> rows, FileProblems problems) {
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
                problems.repeated(
                        row.line(), "the row " + FileProblems.quoted(row.cells().get(margin)), first);
            }
            grid.add(cells.stream()
                    .map(cell -> Numerals.plain(cell.replace('\n', ' ')))
                    .toList());
        }
        checkHeadings(rows.get(0), margin, problems);
        return grid;
    }

    private static void checkHeadings(Row header, int margin, FileProblems problems) {
        Set<String> headings = new HashSet<>();
        for (int column = margin; column < header.width(); column++) {
            String heading = header.cells().get(column);
            if (heading.isEmpty() && column > margin) {
                problems.add(header.line(), "column " + (column + 1) + " has no heading");
            } else if (!headings.add(heading.toLowerCase(Locale.ROOT))) {
                problems.add(header.line(), "two columns are headed " + FileProblems.quoted(heading));
            }
        }
    }

    private static String caption(String text) {
        return text.replaceAll("^[\\s#]+|(?<![\\s,;|])[\\s,;|]+$", "");
    }
}
