package vedette.content.imports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Spreadsheet.Row;

/** Chooses the sheets of some files that hold units, and makes one list of them. */
final class ArmyImport {

    private static final int MOST_UNITS = 5000;
    private static final String USE = "use";
    private static final String IGNORE = "ignore";

    private final Choices choices;
    private final ImportWarnings warnings;
    private final List<ImportedUnit> units = new ArrayList<>();
    private final List<BadInput.Problem> problems = new ArrayList<>();

    private ArmyImport(Choices choices, ImportWarnings warnings) {
        this.choices = choices;
        this.warnings = warnings;
    }

    static List<ImportedUnit> read(List<ForeignFile> files, Choices choices, ImportWarnings warnings) {
        ArmyImport all = new ArmyImport(choices, warnings);
        files.forEach(all::readFile);
        if (all.units.size() > MOST_UNITS) {
            all.problems.add(new BadInput.Problem(
                    files.get(0).path().toString(),
                    all.units.get(MOST_UNITS).line(),
                    "there are more units than the limit of 5,000"));
        }
        if (!all.problems.isEmpty()) {
            throw BadInput.of(all.problems);
        }
        return all.units;
    }

    private void readFile(ForeignFile foreign) {
        Path file = foreign.path();
        List<CellSheet> sheets = CellSheet.allIn(foreign, ArmyColumn::isHeader);
        Set<CellSheet> likely = likely(sheets);
        List<CellSheet> used = sheets.stream()
                .filter(sheet -> sheets.size() == 1 || isUsed(sheet, likely.contains(sheet)))
                .toList();
        List<String> others = sheets.stream()
                .filter(sheet -> !used.contains(sheet) && !sheet.rows().isEmpty())
                .map(sheet -> FileProblems.quoted(sheet.name()))
                .toList();
        if (!others.isEmpty()) {
            warnings.of(file.toString()).add("these are not used: " + ImportWarnings.some(others, 8));
        }
        if (used.isEmpty()) {
            problems.add(notAnArmy(file.toString()));
        }
        for (CellSheet sheet : used) {
            ImportWarnings own = warnings.of(sheet);
            try {
                units.addAll(ArmySheet.read(
                        sheet,
                        ArmySheet.header(sheet).orElseThrow(() -> BadInput.of(List.of(notAnArmy(sheet.source())))),
                        choices,
                        own));
            } catch (BadInput wrong) {
                problems.addAll(wrong.located());
            }
        }
    }

    /** An answer that names no sheet is for all that have none of their own. */
    private boolean isUsed(CellSheet sheet, boolean likely) {
        boolean guess = choices.given(Topic.SHEET, List.of(""), List.of(USE, IGNORE))
                .map(USE::equals)
                .orElse(likely);
        return choices.ask(new ImportChoice(
                        Topic.SHEET,
                        sheet.name(),
                        guess ? USE : IGNORE,
                        List.of(USE, IGNORE),
                        Names.counted(sheet.rows().size(), "row", "rows")))
                .equals(USE);
    }

    /** The longest sheet that has units, and each other that does not list the same formations again, as a summary would. */
    private static Set<CellSheet> likely(List<CellSheet> sheets) {
        Set<CellSheet> likely = new HashSet<>();
        Set<List<String>> formations = new HashSet<>();
        List<CellSheet> headed = sheets.stream()
                .filter(sheet -> ArmySheet.header(sheet).isPresent())
                .sorted(Comparator.comparingInt(sheet -> -sheet.rows().size()))
                .toList();
        for (CellSheet sheet : sheets.size() > 1 ? headed : List.<CellSheet>of()) {
            Row header = ArmySheet.header(sheet).orElseThrow();
            boolean alike = likely.isEmpty()
                    || likely.stream()
                            .anyMatch(first -> ArmyColumn.among(header.cells()).stream()
                                    .filter(ArmyColumn.among(ArmySheet.header(first)
                                            .orElseThrow()
                                            .cells())::contains)
                                    .filter(ArmyColumn::isName)
                                    .findAny()
                                    .isPresent());
            Set<List<String>> own = formations(sheet, header);
            if (alike && own.stream().noneMatch(formations::contains)) {
                likely.add(sheet);
                own.forEach(chain -> IntStream.rangeClosed(1, chain.size())
                        .forEach(depth -> formations.add(chain.subList(0, depth))));
            }
        }
        return likely;
    }

    /** None where the sheet has faults, which are reported when it is read in earnest. */
    private static Set<List<String>> formations(CellSheet sheet, Row header) {
        try {
            return ArmySheet.read(sheet, header, new Choices(List.of()), new ImportWarnings("", false)).stream()
                    .filter(unit -> unit.likelyArm().fights())
                    .map(unit -> unit.post().chain())
                    .collect(Collectors.toSet());
        } catch (BadInput wrong) {
            return Set.of();
        }
    }

    private static BadInput.Problem notAnArmy(String source) {
        return new BadInput.Problem(
                source,
                1,
                "this is neither a map nor an order of battle, which needs a header such as side,corps,division,brigade,commander,arm,men,guns");
    }
}
