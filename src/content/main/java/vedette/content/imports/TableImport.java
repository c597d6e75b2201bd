package vedette.content.imports;

import java.nio.file.Path;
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
import vedette.api.scenario.Table;
import vedette.api.text.SpreadsheetDates;
import vedette.content.formats.DraftReader;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Spreadsheet.Row;
import vedette.content.formats.TableLine;
import vedette.content.formats.TextFile;

/** Makes a chart's file of one sheet, in a form that a spreadsheet will leave alone. */
final class TableImport {

    private TableImport() {}

    /** Of several sheets, the guess is the one that is named most like the chart. */
    static String read(Path file, String id, Choices choices) {
        List<CellSheet> sheets = CellSheet.allIn(file, cells -> false).stream()
                .filter(sheet -> !sheet.rows().isEmpty())
                .toList();
        if (sheets.isEmpty()) {
            throw new BadInput(file + ": there is no table in it");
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
        FileProblems problems = new FileProblems(sheet.source());
        List<String> lines = new ArrayList<>(Collections.nCopies(
                Math.min(
                        CellSheet.MOST_ROWS,
                        sheet.rows().get(sheet.rows().size() - 1).line()),
                ""));
        for (Row row : sheet.rows()) {
            row.cells().stream()
                    .filter(SpreadsheetDates::isDate)
                    .forEach(date -> problems.add(
                            row.line(),
                            FileProblems.quoted(date) + " is no cell of a chart" + SpreadsheetDates.advice(date)));
            if (row.line() > lines.size()) {
                throw CellSheet.tooLong(sheet.source());
            }
            lines.set(row.line() - 1, row.cells().isEmpty() ? row.text() : TableLine.of(row.cells()));
        }
        problems.throwIfAny();
        // With each row on its own line, the reader's messages name the sheet's rows.
        Table table = DraftReader.table(new TextFile(sheet.source(), String.join("\n", lines)));
        return Stream.concat(Stream.of(table.header()), table.rows().stream())
                .map(TableLine::of)
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
