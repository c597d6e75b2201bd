package vedette.content.imports;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.content.formats.Spreadsheet.Row;

/** Follows a sheet from top to bottom, and finds each row's place: from its own cells, merged ones, or headings above. */
final class RowPosts {

    private static final List<ArmyColumn> LEVELS = List.of(
            ArmyColumn.SIDE,
            ArmyColumn.ARMY,
            ArmyColumn.CORPS,
            ArmyColumn.DIVISION,
            ArmyColumn.BRIGADE,
            ArmyColumn.REGIMENT);
    private static final int CORPS = LEVELS.indexOf(ArmyColumn.CORPS);
    private static final int DIVISION = LEVELS.indexOf(ArmyColumn.DIVISION);
    private static final int BRIGADE = LEVELS.indexOf(ArmyColumn.BRIGADE);
    private static final int REGIMENT = LEVELS.indexOf(ArmyColumn.REGIMENT);
    private static final Pattern ECHELON =
            Pattern.compile("(?i)\\b(?:(army)(?! corps)|(corps|wing)|(division|div)|(brigade|bde))\\b");
    private static final Pattern LIKE_A_REGIMENT =
            Pattern.compile("(?is)\\d.*|.*\\b(regiment|battalion|battery|legion|company)\\b.*");
    private static final Pattern LED_BY = Pattern.compile("(?s)(.*?)\\.?(?:[,:—–\\n]| - )\\s*(.*?)[.:]?");

    private static final Pattern ARTILLERY = Pattern.compile("(?i)\\b(artillery|arty)\\b");
    private static final Pattern OF_A_CORPS = Pattern.compile("(?i)\\b(corps|reserve)\\b");

    private final ArmyColumns columns;
    private final ImportWarnings warnings;
    private final Set<ArmyColumn> repeated = EnumSet.noneOf(ArmyColumn.class);

    private final String[] chain = new String[LEVELS.size()];
    private final String[] headings = new String[LEVELS.size()];

    /** Whether the brigade above gave no strength, so that whatever follows must be a part of it. */
    private boolean awaitsParts;

    RowPosts(List<Row> rows, ArmyColumns columns, ImportWarnings warnings) {
        this.columns = columns;
        this.warnings = warnings;
        Arrays.fill(chain, "");
        Arrays.fill(headings, "");
        for (ArmyColumn level : LEVELS) {
            List<String> cells = rows.stream().map(row -> cell(row, level)).toList();
            if (IntStream.range(1, cells.size())
                    .anyMatch(i -> !cells.get(i).isEmpty() && cells.get(i).equals(cells.get(i - 1)))) {
                repeated.add(level);
            }
        }
    }

    /** Takes a line that stands alone. If it heads a side or a formation for which there is no column, it gives that place. */
    Optional<ImportedUnit.Post> heading(String text) {
        if (columns.isOutline() && isCorpsArtillery(text, false)) {
            return Optional.of(openCorpsArtillery(text, "", true));
        }
        Optional<String> side = CellText.side(text)
                .or(() -> CellText.sideIn(text).filter(any -> levelOf(text).isEmpty() && text.length() < 50));
        Optional<Integer> level = side.map(any -> 0)
                .or(() -> levelOf(text))
                .filter(found -> !columns.has(LEVELS.get(found))
                        && (found < BRIGADE || columns.isOutline() || !columns.has(ArmyColumn.UNIT)));
        return level.map(found -> open(found, side.orElse(text), "", true));
    }

    /** A total closes the brigade above it. */
    void total() {
        Arrays.fill(headings, BRIGADE, headings.length, "");
    }

    ImportedUnit.Post post(Row row, boolean hasStrength) {
        String commander = columns.cell(row, ArmyColumn.COMMANDER);
        String name = columns.cell(row, ArmyColumn.UNIT);
        boolean restated = false;
        boolean changed = false;
        for (int level = 0; level < LEVELS.size(); level++) {
            String own = columns.isOutline() && level >= BRIGADE ? "" : cell(row, LEVELS.get(level));
            boolean merged = !changed && isMerged(level, row, restated);
            if (merged && own.isEmpty() && !chain[level].isEmpty()) {
                warnings.add(row.line(), "a blank " + Names.id(LEVELS.get(level)) + " is taken for the one above");
            }
            String now = !own.isEmpty() && !own.matches("(?i)[\"”〃]|do\\.?|ditto")
                    ? own
                    : merged || !own.isEmpty() ? chain[level] : headings[level];
            if (!own.isEmpty() && !chain[level].isEmpty() && !now.equals(chain[level])) {
                Arrays.fill(headings, level + 1, headings.length, "");
            }
            changed |= !now.equals(chain[level]);
            restated |= level > 1 && !own.isEmpty();
            chain[level] = now;
        }
        if (!columns.isOutline() || name.isEmpty()) {
            return post(commander);
        }
        return inOutline(row, name, commander, hasStrength);
    }

    private ImportedUnit.Post inOutline(Row row, String name, String commander, boolean hasStrength) {
        if (isCorpsArtillery(name, hasStrength)) {
            return openCorpsArtillery(name, commander, !hasStrength);
        }
        boolean artillery = ARTILLERY.matcher(name).find()
                || CellText.arm(columns.cell(row, ArmyColumn.ARM)).equals(Optional.of(Arm.ARTILLERY));
        if (artillery
                && !headings[CORPS].isEmpty()
                && !headings[DIVISION].isEmpty()
                && !ARTILLERY.matcher(headings[BRIGADE]).find()) {
            warnings.add(
                    row.line(),
                    "this artillery is taken for that of the division above; if it is not, put Corps in its name");
        }
        Optional<Integer> level =
                columns.has(ArmyColumn.ECHELON) ? levelOf(columns.cell(row, ArmyColumn.ECHELON)) : levelOf(name);
        if (level.isPresent()) {
            return open(level.get(), name, commander, !hasStrength);
        }
        if (!hasStrength && name.matches("(?i)(artillery|cavalry) reserve|reserve (artillery|cavalry)")) {
            return open(CORPS, name, commander, true);
        }
        boolean part = !headings[BRIGADE].isEmpty()
                && (awaitsParts
                        || columns.has(ArmyColumn.ECHELON)
                        || LIKE_A_REGIMENT.matcher(name).matches());
        if (!part && !headings[DIVISION].isEmpty()) {
            warnings.add(row.line(), "this row names no echelon, and is taken for a brigade of the division above");
        }
        chain[part ? REGIMENT : BRIGADE] = name;
        return post(commander);
    }

    /** A reserve that only heads a list is the army's, and stands as a corps does. */
    private boolean isCorpsArtillery(String name, boolean hasStrength) {
        Matcher owner = OF_A_CORPS.matcher(name);
        return !headings[CORPS].isEmpty()
                && ARTILLERY.matcher(name).find()
                && owner.find()
                && (hasStrength || owner.group().equalsIgnoreCase("corps"));
    }

    private ImportedUnit.Post openCorpsArtillery(String text, String commander, boolean bare) {
        headings[DIVISION] = "";
        chain[DIVISION] = "";
        return open(BRIGADE, text, commander, bare);
    }

    /** A column that names a formation again on the next row has no merged cells, so a blank in it means none. */
    private boolean isMerged(int level, Row row, boolean restated) {
        boolean outsideDivisions = restated
                && level == DIVISION
                && CellText.arm(columns.cell(row, ArmyColumn.ARM))
                        .filter(arm -> !arm.isBrigade())
                        .isPresent();
        boolean hasLower = LEVELS.subList(level + 1, LEVELS.size()).stream()
                .anyMatch(lower -> !cell(row, lower).isEmpty());
        return columns.has(LEVELS.get(level))
                && !repeated.contains(LEVELS.get(level))
                && !outsideDivisions
                && level < REGIMENT
                && (hasLower || level < DIVISION || (level == DIVISION && !restated));
    }

    private String cell(Row row, ArmyColumn level) {
        return columns.cell(row, level == ArmyColumn.BRIGADE && !columns.has(level) ? ArmyColumn.UNIT : level);
    }

    private ImportedUnit.Post open(int level, String text, String commander, boolean bare) {
        Matcher led = LED_BY.matcher(text);
        boolean split = led.matches() && levelOf(led.group(1)).isPresent();
        Arrays.fill(headings, level, headings.length, "");
        headings[level] = split ? led.group(1) : text.replaceFirst("[.:]$", "");
        System.arraycopy(headings, level, chain, level, headings.length - level);
        awaitsParts = bare;
        return post(commander.isEmpty() && split && levelOf(led.group(2)).isEmpty() ? led.group(2) : commander);
    }

    private ImportedUnit.Post post(String commander) {
        return new ImportedUnit.Post(
                chain[0], chain[1], chain[2], chain[DIVISION], chain[BRIGADE], chain[REGIMENT], commander);
    }

    private static Optional<Integer> levelOf(String text) {
        Matcher word = ECHELON.matcher(text);
        return word.find()
                ? IntStream.rangeClosed(1, BRIGADE)
                        .filter(level -> word.group(level) != null)
                        .boxed()
                        .findFirst()
                : Optional.empty();
    }
}
