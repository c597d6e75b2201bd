package vedette.content.imports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.content.formats.DraftReader;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Spreadsheet;
import vedette.content.formats.Spreadsheet.Row;
import vedette.content.formats.TextFile;

/**
 * The cells of a CSV file, of one sheet of a workbook, or of one table of a web page.
 *
 * @param source its place, for messages
 * @param name empty in a file that can hold only one
 * @param titles whatever else may say whose army it is
 */
record CellSheet(String source, String name, List<String> titles, List<Row> rows) {

    static final int MOST_ROWS = 8000;
    static final int MOST_COLUMNS = 100;
    static final int MOST_SHEETS = 200;

    private static final Pattern WEB_PAGE = Pattern.compile("(?i)<(table|tr)[\\s>]");

    /** {@code isHeader} tells which separator a text has. */
    static List<CellSheet> allIn(ForeignFile foreign, Predicate<List<String>> isHeader) {
        Path path = foreign.path();
        if (ForeignZip.isOne(path)) {
            return Workbook.sheets(path);
        }
        TextFile file = foreign.text()
                .orElseThrow(() -> new BadInput(
                        path + ": this old kind of workbook cannot be read; save it as .xlsx, and import that"));
        if (isWebPage(file)) {
            return WebTables.in(file);
        }
        Spreadsheet sheet = new Spreadsheet(file, new FileProblems(file.source()));
        return List.of(new CellSheet(
                file.source(),
                "",
                List.of(file.id()),
                sheet.rows(sheet.separatorOf(isHeader).orElseGet(sheet::likeliestSeparator))));
    }

    static boolean isOldWorkbook(Path path) {
        return path.toString().matches("(?is).*\\.xls");
    }

    static boolean isWebPage(TextFile file) {
        return file.text().stripLeading().startsWith("<")
                && WEB_PAGE.matcher(file.text()).find();
    }

    /** One of several in a file. Its rows are numbered from 1, and blank ones are left out. */
    static CellSheet of(Path file, String name, List<String> titles, SortedMap<Integer, List<String>> cells) {
        String source = file + ", " + name;
        List<Row> rows = new ArrayList<>();
        cells.forEach((number, own) -> {
            Row row = new Row(
                    number,
                    String.join("\t", own),
                    own.stream().map(cell -> TextFile.plain(cell).strip()).toList());
            if (row.width() > MOST_COLUMNS) {
                throw new BadInput(
                        source + ":" + number + ": this row has more cells than the limit of " + MOST_COLUMNS);
            }
            if (row.width() > 0) {
                rows.add(row);
            }
        });
        if (rows.size() > MOST_ROWS) {
            throw tooLong(source);
        }
        int width = rows.stream().mapToInt(Row::width).max().orElse(0);
        return new CellSheet(
                source,
                name,
                Stream.concat(titles.stream(), Stream.of(name, DraftReader.idOf(file)))
                        .toList(),
                rows.stream()
                        .map(row -> new Row(
                                row.line(),
                                row.text(),
                                Stream.concat(row.cells().stream(), Stream.generate(() -> ""))
                                        .limit(width)
                                        .toList()))
                        .toList());
    }

    static BadInput tooLong(String source) {
        return new BadInput(source + ": there are more rows than the limit of 5,000");
    }
}
