package vedette.content.imports;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.content.formats.FileProblems;
import vedette.content.formats.NearestName;
import vedette.content.formats.Spreadsheet.Row;

/** What each column of one sheet means: as its user says, or by its values, or by its heading. */
final class ArmyColumns {

    private static final List<String> MEANINGS =
            Stream.of(ArmyColumn.values()).map(Names::id).toList();
    private static final int FEWEST_MEN = 100;

    private final Row header;
    private final List<List<String>> values = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final List<ArmyColumn> meanings = new ArrayList<>();
    private final Set<Integer> chosen = new HashSet<>();
    private final FileProblems problems;
    private final ImportWarnings warnings;

    ArmyColumns(Row header, List<Row> rows, Choices choices, FileProblems problems, ImportWarnings warnings) {
        this.header = header;
        this.problems = problems;
        this.warnings = warnings;
        for (int i = 0; i < header.cells().size(); i++) {
            int column = i;
            String heading = heading(i);
            values.add(rows.stream()
                    .filter(row -> !row.isCaption() && column < row.cells().size())
                    .map(row -> CellText.plain(row.cells().get(column)))
                    .filter(cell -> !cell.isEmpty() && !cell.equals(heading))
                    .toList());
            names.add(Names.fold(heading).isEmpty() || names.contains(heading) ? "column " + (i + 1) : heading);
            Optional<String> given = choices.given(Topic.COLUMN, List.of(names.get(i), "column " + (i + 1)), MEANINGS);
            given.ifPresent(any -> chosen.add(column));
            meanings.add(given.flatMap(word -> Names.constant(ArmyColumn.class, word))
                    .orElseGet(() -> guess(column)));
        }
        Stream.of(ArmyColumn.values()).forEach(this::settleRivals);
        fillGaps();
        for (int i : all().filter(column ->
                        !values.get(column).isEmpty() || !heading(column).isEmpty())
                .toList()) {
            choices.note(new ImportChoice(
                    Topic.COLUMN,
                    names.get(i),
                    Names.id(meanings.get(i)),
                    MEANINGS,
                    values.get(i).stream()
                            .distinct()
                            .limit(4)
                            .collect(Collectors.joining(" · "))
                            .replace('\n', ' ')));
        }
        report();
    }

    boolean has(ArmyColumn meaning) {
        return meanings.contains(meaning);
    }

    /** Whether one column names formations of every size, each above its parts. */
    boolean isOutline() {
        return has(ArmyColumn.UNIT) && !has(ArmyColumn.DIVISION) && !has(ArmyColumn.REGIMENT);
    }

    List<Integer> of(ArmyColumn meaning) {
        return all().filter(column -> meanings.get(column) == meaning).toList();
    }

    ArmyColumn meaning(int column) {
        return column < meanings.size() ? meanings.get(column) : ArmyColumn.IGNORE;
    }

    /** The text of each column with a meaning. */
    List<String> cells(Row row, ArmyColumn meaning) {
        return of(meaning).stream()
                .filter(column -> column < row.cells().size())
                .filter(column -> !meaning.isStrength()
                        || !row.cells().get(column).equals(header.cells().get(column)))
                .map(column -> CellText.plain(row.cells().get(column)))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    String cell(Row row, ArmyColumn meaning) {
        return String.join(" ", cells(row, meaning));
    }

    private Stream<Integer> all() {
        return IntStream.range(0, meanings.size()).boxed();
    }

    private String heading(int column) {
        return CellText.plain(header.cells().get(column)).replace('\n', ' ');
    }

    private ArmyColumn guess(int column) {
        Optional<ArmyColumn> headed = ArmyColumn.headed(heading(column));
        if (mostly(column, cell -> CellText.side(cell).isPresent())
                && headed.filter(meaning -> meaning == ArmyColumn.NOTE || meaning == ArmyColumn.CORPS)
                        .isEmpty()) {
            return ArmyColumn.SIDE;
        }
        if (headed.filter(meaning -> meaning != ArmyColumn.UNIT && meaning != ArmyColumn.ECHELON)
                        .isEmpty()
                || Names.fold(heading(column)).equals("type")) {
            if (mostly(column, cell -> cell.length() > 1 && CellText.arm(cell).isPresent())) {
                return ArmyColumn.ARM;
            }
            if (mostly(column, cell -> cell.matches("(?i)army|corps|division|brigade|regiment|battalion|battery"))) {
                return ArmyColumn.ECHELON;
            }
        }
        if (headed.filter(meaning -> meaning.isStrength() && meaning.rank(heading(column)) > 0)
                        .isPresent()
                && values.get(column).stream().noneMatch(cell -> cell.matches("(?s).*\\d.*"))) {
            return ArmyColumn.IGNORE;
        }
        if (headed.equals(Optional.of(ArmyColumn.MEN))
                && isSmall(column)
                && heading(column).matches("(?i)(str|size).*")) {
            warnings.add(
                    header.line(),
                    "the figures under " + quoted(column) + " are too small for men, and are read as strength points");
            return ArmyColumn.POINTS;
        }
        return headed.filter(meaning -> meaning != ArmyColumn.ECHELON).orElse(ArmyColumn.IGNORE);
    }

    /** Guns by calibre are added up, unless their total is given too. */
    private void settleRivals(ArmyColumn meaning) {
        List<Integer> rivals = of(meaning);
        if (rivals.size() < 2 || meaning.compareTo(ArmyColumn.NOTE) >= 0) {
            return;
        }
        Function<Integer, Integer> rank = column -> chosen.contains(column)
                ? -1
                : meaning.rank(heading(column)) < 0 ? Integer.MAX_VALUE : meaning.rank(heading(column));
        int best = rivals.stream().map(rank).min(Integer::compare).orElseThrow();
        rivals.stream()
                .filter(column -> rank.apply(column) > best)
                .forEach(column -> meanings.set(column, ArmyColumn.IGNORE));
        if (best >= 0
                && of(meaning).size() > 1
                && !of(meaning).stream().map(this::heading).allMatch(ArmyColumn::isCalibre)) {
            problems.add(
                    header.line(),
                    "two columns give the " + Names.id(meaning) + ": "
                            + Names.listed(
                                    of(meaning).stream().map(this::quoted).toList()) + ". Say which"
                            + asWith(of(meaning).get(0), meaning));
        }
    }

    /** Where no heading is known for the names or for the strengths, their values tell. */
    private void fillGaps() {
        List<Integer> free = of(ArmyColumn.IGNORE).stream()
                .filter(column -> !chosen.contains(column))
                .toList();
        if (meanings.stream().noneMatch(meaning -> meaning.isName() || meaning == ArmyColumn.COMMANDER)) {
            free.stream()
                    .filter(column -> mostly(column, cell -> cell.matches("(?s).*\\p{L}{2}.*")))
                    .max(Comparator.comparingLong(
                            column -> values.get(column).stream().distinct().count()))
                    .ifPresent(column -> take(column, ArmyColumn.UNIT));
        }
        List<Integer> figures = free.stream()
                .filter(column -> mostly(column, cell -> CellText.count(cell).isPresent()) && !isSmall(column))
                .toList();
        if (!has(ArmyColumn.MEN) && !has(ArmyColumn.POINTS) && !figures.isEmpty()) {
            problems.add(
                    header.line(),
                    "no heading says which column has the men. If it is "
                            + figures.stream().map(this::quoted).collect(Collectors.joining(" or "))
                            + ", say so" + asWith(figures.get(0), ArmyColumn.MEN));
        } else if (meanings.stream().noneMatch(ArmyColumn::isStrength) && !has(ArmyColumn.REGIMENT)) {
            problems.add(header.line(), "the header has no column \"men\" or \"guns\"");
        }
        of(ArmyColumn.MEN).stream()
                .filter(column -> of(ArmyColumn.MEN).size() == 1
                        && !chosen.contains(column)
                        && isSmall(column)
                        && !has(ArmyColumn.REGIMENT))
                .forEach(column -> problems.add(
                        header.line(),
                        ImportWarnings.some(values.get(column), 3) + " under " + quoted(column)
                                + " look like strength points, not men. Say which they are"
                                + asWith(column, ArmyColumn.POINTS)));
        of(ArmyColumn.UNIT).stream()
                .filter(any -> has(ArmyColumn.BRIGADE))
                .forEach(column ->
                        meanings.set(column, has(ArmyColumn.REGIMENT) ? ArmyColumn.IGNORE : ArmyColumn.REGIMENT));
    }

    private void take(int column, ArmyColumn meaning) {
        meanings.set(column, meaning);
        warnings.add(header.line(), quoted(column) + " is taken for the " + Names.id(meaning));
    }

    private void report() {
        NearestName known = new NearestName(MEANINGS);
        for (int column : of(ArmyColumn.IGNORE)) {
            if (!chosen.contains(column)
                    && (!heading(column).isEmpty() || !values.get(column).isEmpty())) {
                warnings.add(
                        header.line(),
                        "the column " + quoted(column) + " is not used"
                                + known.nearest(heading(column))
                                        .filter(name -> !has(Names.constant(ArmyColumn.class, name)
                                                .orElseThrow()))
                                        .map(name -> "; did you mean \"" + name + "\"?")
                                        .orElse(""));
            }
        }
        if (meanings.stream().noneMatch(meaning -> meaning.isName() || meaning == ArmyColumn.COMMANDER)) {
            problems.add(header.line(), "the header has no column \"brigade\" or \"commander\" or \"division\"");
        }
    }

    private boolean isSmall(int column) {
        List<Integer> counts = values.get(column).stream()
                .flatMap(cell -> CellText.count(cell).stream())
                .toList();
        return counts.size() == values.get(column).size()
                && counts.stream().anyMatch(count -> count > 0)
                && counts.stream().allMatch(count -> count < FEWEST_MEN);
    }

    private boolean mostly(int column, Predicate<String> test) {
        return values.get(column).stream().filter(test).count() * 10
                > values.get(column).size() * 8L;
    }

    private String asWith(int column, ArmyColumn meaning) {
        return warnings.flag(", as with --column " + quoted(column) + "=" + Names.id(meaning));
    }

    private String quoted(int column) {
        return FileProblems.quoted(names.get(column));
    }
}
