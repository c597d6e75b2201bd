package vedette.content.imports;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.chart.Span;
import vedette.api.scenario.Table;
import vedette.content.formats.DraftReader;
import vedette.content.formats.Spreadsheet.Row;
import vedette.content.formats.TableLine;
import vedette.content.formats.TextFile;

/** Makes a chart's file of one sheet, in a form that a spreadsheet will leave alone. */
final class TableImport {

    private TableImport() {}

    /** Of several sheets, the guess is the one that is named most like the chart. */
    static String read(ForeignFile file, String id, Choices choices, ImportWarnings warnings) {
        List<CellSheet> sheets = CellSheet.allIn(file, cells -> false).stream()
                .filter(sheet -> !sheet.rows().isEmpty())
                .toList();
        if (sheets.isEmpty()) {
            throw BadInput.of(List.of(new BadInput.Problem(file.path().toString(), 0, "there is no table in it")));
        }
        List<String> names = sheets.stream().map(CellSheet::name).toList();
        String guess = names.stream()
                .filter(name -> Names.fold(name).startsWith(Names.fold(id))
                        || Names.fold(id).endsWith(Names.fold(name)))
                .min(Comparator.comparingInt(name -> Math.abs(name.length() - id.length())))
                .orElse(names.get(0));
        CellSheet sheet = sheets.get(
                sheets.size() == 1
                        ? 0
                        : names.indexOf(choices.ask(new ImportChoice(Topic.SHEET, "", guess, names, ""))));

        List<String> lines = new ArrayList<>(Collections.nCopies(
                Math.min(
                        CellSheet.MOST_ROWS,
                        sheet.rows().get(sheet.rows().size() - 1).line()),
                ""));
        for (Row row : underOneHeader(withoutNotes(sheet.rows(), warnings.of(sheet)))) {
            if (row.line() > lines.size()) {
                throw CellSheet.tooLong(sheet.source());
            }
            lines.set(row.line() - 1, row.cells().isEmpty() ? row.text() : TableLine.of(row.cells()));
        }

        // With each row on its own line, the reader's messages name the sheet's rows.
        return lines(DraftReader.undatedTable(new TextFile(sheet.source(), String.join("\n", lines))))
                .map(TableLine::of)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    static Stream<List<String>> lines(Table table) {
        return Stream.concat(Stream.of(table.header()), table.rows().stream());
    }

    /** A key or a footnote under the chart. A lone roll or word is a row that lacks its cells, and is left to be refused. */
    private static List<Row> withoutNotes(List<Row> rows, ImportWarnings warnings) {
        int end = rows.size();
        while (end > 0 && isNote(rows.get(end - 1))) {
            end--;
            warnings.add(rows.get(end).line(), "this row has only one cell, and is passed over as a note");
        }
        return rows.subList(0, end);
    }

    private static boolean isNote(Row row) {
        String text = String.join("", row.cells());
        return row.isCaption()
                && !row.isComment()
                && text.contains(" ")
                && Span.parse(text).isEmpty();
    }

    /** A printed chart may have a band such as "Fire points" over its headings, with a corner cell as deep as both. */
    private static List<Row> underOneHeader(List<Row> rows) {
        List<Row> top = rows.stream()
                .filter(row -> !row.isComment() && !row.isCaption() && row.width() > 0)
                .limit(2)
                .toList();
        if (top.size() < 2) {
            return rows;
        }
        Row band = top.get(0);
        Row headings = top.get(1);
        int corner = (int) band.cells().stream().takeWhile(String::isEmpty).count();
        if (band.width() >= headings.width()
                || !List.of("", band.cells().get(corner))
                        .contains(headings.cells().get(corner))) {
            return rows;
        }
        List<String> cells = new ArrayList<>(headings.cells());
        cells.set(corner, band.cells().get(corner));
        return rows.stream()
                .filter(row -> !row.equals(band))
                .map(row -> row.equals(headings) ? new Row(row.line(), row.text(), cells) : row)
                .toList();
    }
}
