package vedette.content.imports;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Spreadsheet;
import vedette.content.formats.Spreadsheet.Row;
import vedette.content.formats.TextFile;

/** Finds the header of one sheet's order of battle, and which rows under it are units. */
final class ArmySheet {

    private static final int HIGHEST_HEADER = 50;
    private static final Pattern TOTAL = Pattern.compile("(?i)\\b(sub-?)?totals?\\b|^sum$|^aggregat(e|ing)\\b");

    private final FileProblems problems;
    private final ImportWarnings warnings;
    private final Row header;
    private final ArmyColumns columns;
    private final RowPosts chain;
    private final List<Row> rows;

    private ArmySheet(CellSheet sheet, Row header, Choices choices, ImportWarnings warnings) {
        this.header = header;
        this.warnings = warnings;
        problems = new FileProblems(sheet.source());
        rows = sheet.rows().stream()
                .filter(row -> row.line() > header.line()
                        && (!row.isComment()
                                || CellText.sideIn(row.text().replace("#", "")).isPresent())
                        && !row.cells().equals(header.cells()))
                .toList();
        columns = new ArmyColumns(
                header, rows.stream().filter(row -> !row.isComment()).toList(), choices, problems, warnings);
        chain = new RowPosts(rows, columns, warnings);
    }

    static boolean recognises(TextFile file) {
        return new Spreadsheet(file, new FileProblems(file.source()))
                .separatorOf(ArmyColumn::isHeader)
                .isPresent();
    }

    /** The first row that is plainly a header; or else one of words, of which one names a strength. */
    static Optional<Row> header(CellSheet sheet) {
        List<Row> top = sheet.rows().stream()
                .filter(row -> !row.isComment())
                .limit(HIGHEST_HEADER)
                .toList();
        return top.stream()
                .filter(row -> ArmyColumn.isHeader(row.cells()))
                .findFirst()
                .or(() -> top.stream()
                        .filter(row -> row.width() > 1
                                && row.cells().stream()
                                        .noneMatch(cell -> CellText.count(cell).isPresent())
                                && ArmyColumn.among(row.cells()).stream()
                                        .anyMatch(column -> column == ArmyColumn.MEN || column == ArmyColumn.POINTS))
                        .findFirst());
    }

    /** The units, or else a BadInput with every problem. */
    static List<ImportedUnit> read(CellSheet sheet, Row header, Choices choices, ImportWarnings warnings) {
        return new ArmySheet(sheet, header, choices, warnings).units(sheet, choices);
    }

    private List<ImportedUnit> units(CellSheet sheet, Choices choices) {
        List<String> titles = Stream.concat(
                        sheet.titles().stream(),
                        sheet.rows().stream()
                                .filter(row -> row.line() < header.line())
                                .map(row -> String.join(" ", row.cells()).strip()))
                .toList();
        String side = columns.has(ArmyColumn.SIDE) ? "" : side(sheet, titles, choices);
        problems.throwIfAny();
        List<ImportedUnit> listed = new ArrayList<>();
        // The name of a sheet, or the heading of a table, may be that of its corps or division.
        titles.stream()
                .filter(title -> !sheet.name().isEmpty() && title.matches("(?is).{0,30}\\b(corps|division)\\b.{0,60}"))
                .forEach(chain::heading);
        for (Row row : rows) {
            UnitRow cells = new UnitRow(row, columns, problems, warnings);
            Optional<ImportedUnit.Post> heading = row.isCaption() && !cells.hasStrength()
                    ? chain.heading(CellText.plain(String.join("", row.cells()).replace("#", "")))
                    : Optional.empty();
            if (heading.isPresent() && !heading.get().commander().isEmpty()) {
                cells.read(heading.get(), side).ifPresent(listed::add);
            } else if (heading.isEmpty() && !row.isComment() && isUnit(row)) {
                ImportedUnit.Post post = chain.post(row, cells.hasStrength());
                (cells.hasStrength() ? List.of(post) : post.byRegiment())
                        .forEach(each -> cells.read(each, side).ifPresent(listed::add));
            }
        }
        List<ImportedUnit> units =
                UnitTotals.of(columns.isOutline() ? withTotalsAbove(listed) : listed, columns, problems, warnings);
        problems.throwIfAny();
        if (units.isEmpty()) {
            throw problems.fatal(header.line(), "there are no units under this header");
        }
        Map<List<Object>, Integer> firstLines = new HashMap<>();
        units.forEach(unit -> Optional.ofNullable(firstLines.putIfAbsent(List.of(unit.post(), unit.arm()), unit.line()))
                .filter(first -> first != unit.line())
                .ifPresent(first ->
                        warnings.add(unit.line(), "this names the same unit as line " + first + "; both are kept")));
        return units;
    }

    /** Where the first division's figure is the sum of the rows before it, each division comes after its brigades. */
    private static List<ImportedUnit> withTotalsAbove(List<ImportedUnit> listed) {
        Predicate<ImportedUnit> isDivision =
                row -> !row.post().division().isEmpty() && row.post().brigade().isEmpty() && row.men() > 0;
        int before = listed.stream()
                .takeWhile(isDivision.negate())
                .mapToInt(ImportedUnit::men)
                .sum();
        if (listed.stream().filter(isDivision).limit(1).noneMatch(first -> first.men() == before)) {
            return listed;
        }
        List<ImportedUnit> moved = new ArrayList<>(listed);
        String division = "";
        for (int i = moved.size() - 1; i >= 0; i--) {
            division = isDivision.test(listed.get(i)) ? listed.get(i).post().division() : division;
            moved.set(i, listed.get(i).inDivision(division));
        }
        return moved;
    }

    private String side(CellSheet sheet, List<String> titles, Choices choices) {
        String guess = choices.given(Topic.SIDE, List.of(""), List.of())
                .or(() -> titles.stream()
                        .flatMap(title -> CellText.sideIn(title).stream())
                        .findFirst())
                .orElse("");
        String side = choices.ask(new ImportChoice(Topic.SIDE, sheet.name(), guess, List.of(), ""));
        if (side.isEmpty()
                && !columns.has(ArmyColumn.ARMY)
                && rows.stream()
                        .filter(Row::isCaption)
                        .noneMatch(row ->
                                CellText.sideIn(String.join("", row.cells())).isPresent())) {
            problems.add(
                    header.line(),
                    "the header has no column \"side\". Say whose army this is"
                            + warnings.flag(", as with --side union"));
        }
        return side;
    }

    private boolean isUnit(Row row) {
        if (row.cells().isEmpty()) {
            problems.add(row.line(), Spreadsheet.BROKEN_QUOTES);
        } else if (row.cells().stream().map(CellText::plain).allMatch(String::isEmpty)) {
            return false;
        } else if (isTotal(row)) {
            chain.total();
            warnings.add(row.line(), "this row is passed over as a total");
        } else if (row.isCaption() && !hasOtherSeparator(row)) {
            return isLoneName(row);
        } else if (row.isCaption() || row.width() > header.cells().size()) {
            problems.add(
                    row.line(),
                    "this row has " + Names.counted(row.width(), "cell", "cells") + ", but the header on line "
                            + header.line() + " has " + header.width()
                            + "; check its separators, and put any cell that holds one in quotes");
        } else {
            return true;
        }
        return false;
    }

    /** A name that stands alone in its own column is a formation that has its parts below, or a regiment of no known strength. */
    private boolean isLoneName(Row row) {
        ArmyColumn meaning = columns.meaning(row.width() - 1);
        boolean named = meaning == ArmyColumn.REGIMENT
                || (meaning.isName()
                        && meaning != ArmyColumn.UNIT
                        && (meaning != ArmyColumn.BRIGADE || columns.has(ArmyColumn.REGIMENT))
                        && row.cells().get(row.width() - 1).length() < 40);
        if (!named) {
            warnings.add(row.line(), "this row has only one cell, and is passed over as a heading or a note");
        }
        return named;
    }

    /** A unit pasted from a file with other separators must not vanish as a note. */
    private boolean hasOtherSeparator(Row row) {
        return header.width() > 3
                && String.join("", row.cells()).split("[,;\t|]", -1).length >= header.width() - 1
                && String.join("", row.cells()).matches("(?s).*[,;\t|]\\S.*");
    }

    private boolean isTotal(Row row) {
        return IntStream.range(0, row.width())
                .filter(i -> i == 0 || columns.meaning(i).compareTo(ArmyColumn.NOTE) < 0)
                .filter(i -> columns.meaning(i) != ArmyColumn.NOTE)
                .anyMatch(i -> TOTAL.matcher(row.cells().get(i)).find());
    }
}
