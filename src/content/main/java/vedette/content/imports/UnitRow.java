package vedette.content.imports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;
import vedette.api.text.SpreadsheetDates;
import vedette.content.formats.FileProblems;
import vedette.content.formats.NearestName;
import vedette.content.formats.Numerals;
import vedette.content.formats.Spreadsheet.Row;

/** Reads the cells of one row, recording whatever is wrong with each. */
record UnitRow(Row row, ArmyColumns columns, FileProblems problems, ImportWarnings warnings) {

    private static final int MOST_COUNTED = 999_999;
    private static final int MEN_IN_A_POINT = 100;
    private static final int GUNS_IN_A_POINT = 3;
    private static final Pattern DOTTED_THOUSANDS = Pattern.compile("[1-9]\\d?\\.\\d{3}");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N} -]{0,39}");
    private static final Pattern FIRE_LEVEL = Pattern.compile("([A-C]{1,3}) ?[:=]? ?(\\d{1,2})");
    private static final NearestName ARMS =
            new NearestName(Arrays.stream(Arm.values()).map(Names::id).toList());

    boolean hasStrength() {
        return Stream.of(ArmyColumn.values())
                .filter(ArmyColumn::isStrength)
                .anyMatch(column -> !cell(column).isEmpty());
    }

    /** {@code otherwise} is the side of a row that names none. Empty if the row has a problem. */
    Optional<ImportedUnit> read(ImportedUnit.Post listed, String otherwise) {
        if (isSplitByComma()) {
            reject("a comma has split the number " + cell(ArmyColumn.MEN) + "," + afterMen() + "; put it in quotes");
            return Optional.empty();
        }
        ImportedUnit.Post post = sided(listed, otherwise);
        Optional<Integer> men = count(ArmyColumn.MEN);
        Optional<Integer> guns = count(ArmyColumn.GUNS);
        Optional<Integer> points = count(ArmyColumn.POINTS);
        String typed = cell(ArmyColumn.ARM);
        Optional<Arm> arm = typed.isEmpty()
                ? CellText.armIn(post.regiment().isEmpty() ? post.brigade() : post.regiment())
                        .or(() -> CellText.armIn(post.brigade())
                                .or(() -> CellText.armIn(post.division()))
                                .or(() -> CellText.armIn(post.corps()))
                                .filter(any -> !post.brigade().isEmpty()))
                : CellText.arm(typed);
        if (arm.isEmpty() && !typed.isEmpty()) {
            reject("there is no arm " + FileProblems.quoted(typed) + ARMS.advice(typed));
        }
        ImportedUnit.Ratings ratings = ratings();
        if ((arm.isEmpty() && !typed.isEmpty()) || men.isEmpty() || guns.isEmpty() || points.isEmpty()) {
            return Optional.empty();
        }
        Arm likely = arm.orElse(Arm.INFANTRY);
        return Optional.of(new ImportedUnit(
                row.line(),
                post,
                arm,
                men.get() == 0 && likely.isBrigade() ? points.get() * MEN_IN_A_POINT : men.get(),
                guns.get() == 0 && likely == Arm.ARTILLERY ? points.get() * GUNS_IN_A_POINT : guns.get(),
                ratings,
                cell(ArmyColumn.NOTE)));
    }

    /** An army of neither usual side, in a sheet that names no sides, is a side of its own. */
    private ImportedUnit.Post sided(ImportedUnit.Post post, String otherwise) {
        String side = post.side().isEmpty() && !columns.has(ArmyColumn.SIDE)
                ? CellText.sideIn(post.army()).orElse(otherwise.isEmpty() ? post.army() : otherwise)
                : post.side();
        Optional<String> ofArmy = CellText.sideIn(side).filter(any -> side.matches("(?i)army of .*"));
        if (!side.isEmpty() && side.equals(post.army())) {
            warnings.add(
                    row.line(),
                    FileProblems.quoted(side) + " is taken for a side of its own"
                            + warnings.flag("; say otherwise with --side"));
        }
        if (Names.fold(post.army()
                        + post.corps()
                        + post.division()
                        + post.brigade()
                        + post.regiment()
                        + post.commander())
                .isEmpty()) {
            reject("this unit has no name; give its brigade or its commander");
        }
        return new ImportedUnit.Post(
                CellText.side(side)
                        .or(() -> ofArmy)
                        .or(() -> word("side", side))
                        .orElse(""),
                ofArmy.isPresent() ? side : post.army(),
                post.corps(),
                post.division(),
                post.brigade(),
                post.regiment(),
                post.commander());
    }

    private Optional<String> word(String what, String text) {
        if (WORD.matcher(text).matches()) {
            return Optional.of(text.toLowerCase(Locale.ROOT).replace(' ', '-'));
        }
        reject(
                text.isEmpty()
                        ? "the " + what + " is missing"
                        : "a " + what + " must be a word or two that start with a letter, not "
                                + FileProblems.quoted(text));
        return Optional.empty();
    }

    /** An unquoted 1,829 reads as 1 man and 829 of whatever comes next. */
    private boolean isSplitByComma() {
        return cell(ArmyColumn.MEN).matches("[1-9]")
                && afterMen().matches("\\d{3}")
                && row.text().contains(cell(ArmyColumn.MEN) + "," + afterMen());
    }

    private String afterMen() {
        return row.cells().stream()
                .skip(columns.of(ArmyColumn.MEN).get(0) + 1)
                .findFirst()
                .orElse("");
    }

    /** The sum of the columns with a meaning; nothing if one is wrong. */
    private Optional<Integer> count(ArmyColumn column) {
        int sum = 0;
        for (String typed : columns.cells(row, column)) {
            boolean dotted =
                    column == ArmyColumn.MEN && DOTTED_THOUSANDS.matcher(typed).matches();
            if (dotted) {
                warnings.add(row.line(), "the point in a number of men is read as a mark of thousands");
            }
            Optional<Integer> count = (column == ArmyColumn.GUNS
                            ? CellText.guns(typed)
                            : CellText.count(dotted ? typed.replace(".", "") : typed))
                    .filter(number -> number >= 0 && number <= MOST_COUNTED);
            if (count.isEmpty()) {
                reject(Names.id(column) + " must be a whole number, not " + FileProblems.quoted(typed)
                        + dateAdvice(typed));
                return Optional.empty();
            }
            sum += count.get();
        }
        return Optional.of(sum);
    }

    /** A letter under "rating" is a morale rating, and a number is a leader's. */
    private ImportedUnit.Ratings ratings() {
        boolean letter =
                cell(ArmyColumn.MORALE).isEmpty() && cell(ArmyColumn.RATING).matches("\\p{L}");
        String morale = cell(letter ? ArmyColumn.RATING : ArmyColumn.MORALE);
        Optional<MoraleRating> rating = Names.constant(MoraleRating.class, morale);
        if (rating.isEmpty() && !morale.isEmpty()) {
            reject("morale must be a letter from A to E, not " + FileProblems.quoted(morale));
        }
        List<String> traits = parts(cell(ArmyColumn.TRAITS), "[,;\\n]")
                .flatMap(trait -> word("trait", trait).stream())
                .toList();
        return new ImportedUnit.Ratings(rating, leadership(letter ? "" : cell(ArmyColumn.RATING)), traits, roster());
    }

    private List<String> roster() {
        List<String> keys = new ArrayList<>();
        count(ArmyColumn.WRECKED_AT)
                .filter(points -> points > 0)
                .ifPresent(points -> keys.add("wrecked-at: " + points));
        List<Matcher> levels = parts(cell(ArmyColumn.FIRE_LEVELS).toUpperCase(Locale.ROOT), "[,;/\\n]")
                .map(FIRE_LEVEL::matcher)
                .toList();
        if (!levels.stream().allMatch(Matcher::matches)) {
            reject("fire levels must give the least strength for each, as in \"AB 12, A 7, B 4\", not "
                    + FileProblems.quoted(cell(ArmyColumn.FIRE_LEVELS)));
        } else if (!levels.isEmpty()) {
            keys.add(levels.stream()
                    .map(level -> level.group(1) + ": " + level.group(2))
                    .collect(Collectors.joining(", ", "fire-levels: {", "}")));
        }
        return keys;
    }

    private List<Integer> leadership(String text) {
        List<Integer> ratings = parts(text.replace(" and ", " "), "[,;/ -]")
                .map(part -> Numerals.whole(part).orElse(-1))
                .toList();
        if (ratings.stream().anyMatch(rating -> rating < 0 || rating > 4)) {
            reject("a rating must be from 0 to 4 for a leader, or from A to E for morale, not "
                    + FileProblems.quoted(text)
                    + (SpreadsheetDates.isDate(text) ? dateAdvice(text) + ". Write two ratings as \"3 and 2\"" : ""));
        }
        return ratings;
    }

    private static String dateAdvice(String text) {
        return SpreadsheetDates.isDate(text) ? "; a spreadsheet has turned it into a date" : "";
    }

    /** A leading minus sign stays with its number. */
    private static Stream<String> parts(String text, String separator) {
        return Arrays.stream(text.split("(?<!^)" + separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty());
    }

    private String cell(ArmyColumn column) {
        return columns.cell(row, column);
    }

    private void reject(String cause) {
        problems.add(row.line(), cause);
    }
}
