package vedette.host.imports;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.MoraleRating;
import vedette.host.content.Numerals;
import vedette.host.content.Problems;
import vedette.host.content.Spelling;
import vedette.host.content.Spreadsheet.Row;

/** Reads the cells of one unit's row, recording whatever is wrong with each. */
record UnitRow(Row row, Map<Column, Integer> columns, Problems problems, Warnings warnings) {
    private static final int MOST_MEN = 9949;
    private static final int MOST_GUNS = 298;
    private static final int MOST_GUNS_IN_A_HEX = 31;
    private static final int USUAL_RATING = 2;
    private static final int LONGEST_CELL = 200;
    private static final Pattern NOTHING = Pattern.compile("(?i)[-–—]+|n/?a|none|null|nan");
    private static final Pattern DOTTED_THOUSANDS = Pattern.compile("[1-9]\\.\\d{3}");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N} -]{0,39}");
    private static final Spelling ARMS =
            new Spelling(Arrays.stream(Arm.values()).map(Names::id).toList());

    /** The row's unit, and a second for any guns that are listed with a brigade. */
    List<Entry> entries() {
        Entry.Post post = post();
        if (isSplitByComma()) {
            reject("a comma has split the number " + cell(Column.MEN) + "," + afterMen() + "; put it in quotes");
            return List.of();
        }
        Optional<Integer> men = count(Column.MEN, MOST_MEN);
        Optional<Integer> guns = count(Column.GUNS, MOST_GUNS);
        Optional<Arm> arm = arm(men.orElse(1), guns.orElse(1));
        Entry.Ratings ratings = ratings(arm.orElse(Arm.INFANTRY));
        if (arm.isEmpty() || men.isEmpty() || guns.isEmpty()) {
            return List.of();
        }
        return entries(new Entry(post, arm.get(), men.get(), guns.get(), ratings, cell(Column.NOTE)));
    }

    private List<Entry> entries(Entry entry) {
        Arm arm = entry.arm();
        if (arm.isBrigade() && entry.men() == 0) {
            reject(Names.words(arm) + " needs a number of men");
        } else if (arm == Arm.ARTILLERY && entry.guns() == 0) {
            reject("artillery needs a number of guns");
        } else if (!arm.fights() && entry.men() + entry.guns() > 0) {
            reject("men and guns do not apply to the arm " + Names.words(arm));
        }
        if (entry.guns() > MOST_GUNS_IN_A_HEX) {
            warn("these guns make one counter, which fills a hex and fires only 15 of them; a row for each"
                    + " battalion plays better");
        }
        if (!arm.isBrigade() || entry.guns() == 0) {
            return List.of(entry);
        }
        warn("this brigade's guns become a counter of their own");
        Entry.Ratings morale = new Entry.Ratings(entry.ratings().morale(), List.of(), List.of());
        return List.of(
                new Entry(entry.post(), arm, entry.men(), 0, entry.ratings(), entry.note()),
                new Entry(entry.post(), Arm.ARTILLERY, 0, entry.guns(), morale, ""));
    }

    private Entry.Post post() {
        Entry.Post post = new Entry.Post(
                side(), cell(Column.CORPS), cell(Column.DIVISION), cell(Column.BRIGADE), cell(Column.COMMANDER));
        if (Names.fold(post.corps() + post.division() + post.brigade() + post.commander())
                .isEmpty()) {
            reject("this unit has no name; give its brigade or its commander");
        }
        return post;
    }

    private String side() {
        String side = cell(Column.SIDE);
        return switch (Names.fold(side)) {
            case "usa", "us", "union", "federal", "north" -> "union";
            case "csa", "cs", "confederate", "confederacy", "rebel", "south" -> "confederate";
            default -> word("side", side).orElse("");
        };
    }

    private Optional<String> word(String what, String text) {
        if (WORD.matcher(text).matches()) {
            return Optional.of(text.toLowerCase(Locale.ROOT).replace(' ', '-'));
        }
        reject(
                text.isEmpty()
                        ? "the " + what + " is missing"
                        : "a " + what + " must be a word or two that start with a letter, not "
                                + Problems.quoted(text));
        return Optional.empty();
    }

    private Optional<Arm> arm(int men, int guns) {
        String text = cell(Column.ARM);
        Optional<Arm> arm = switch (Names.fold(text)) {
            case "" -> Optional.of(men == 0 && guns > 0 ? Arm.ARTILLERY : Arm.INFANTRY);
            case "inf" -> Optional.of(Arm.INFANTRY);
            case "cav" -> Optional.of(Arm.CAVALRY);
            case "art", "arty", "horseartillery" -> Optional.of(Arm.ARTILLERY);
            case "hq" -> Optional.of(Arm.HEADQUARTERS);
            default -> Names.constant(Arm.class, text);
        };
        if (arm.isEmpty()) {
            reject("there is no arm " + Problems.quoted(text) + ARMS.advice(text));
        } else if (Names.fold(text).isEmpty()) {
            warn("no arm is given, so this is taken for " + Names.words(arm.get()));
        }
        return arm;
    }

    /** An unquoted 1,829 reads as 1 man and 829 of whatever comes next. */
    private boolean isSplitByComma() {
        return cell(Column.MEN).matches("[1-9]")
                && afterMen().matches("\\d{3}")
                && row.text().contains(cell(Column.MEN) + "," + afterMen());
    }

    private String afterMen() {
        return cell(columns.getOrDefault(Column.MEN, -2) + 1);
    }

    /** 0 for an empty cell; nothing for a wrong one. */
    private Optional<Integer> count(Column column, int most) {
        String text = cell(column);
        if (column == Column.MEN && DOTTED_THOUSANDS.matcher(text).matches()) {
            warn("the point in a number of men is read as a mark of thousands");
            text = text.replace(".", "");
        }
        Optional<Integer> count = text.isEmpty() ? Optional.of(0) : Numerals.whole(text);
        if (count.isEmpty() || count.get() < 0 || count.get() > most) {
            reject(Names.id(column) + " must be a whole number from 1 to " + most + ", not " + Problems.quoted(text));
            return Optional.empty();
        }
        return count;
    }

    /** A letter under "rating" is a morale rating, and a number is a leader's. */
    private Entry.Ratings ratings(Arm arm) {
        boolean letter = cell(Column.MORALE).isEmpty() && cell(Column.RATING).matches("\\p{L}");
        String morale = cell(letter ? Column.RATING : Column.MORALE);
        Optional<MoraleRating> rating = Names.constant(MoraleRating.class, morale);
        if (rating.isEmpty() && !morale.isEmpty()) {
            reject("morale must be a letter from A to E, not " + Problems.quoted(morale));
        }
        List<String> traits = parts(cell(Column.TRAITS), "[,;]")
                .flatMap(trait -> word("trait", trait).stream())
                .toList();
        return new Entry.Ratings(rating, leadership(letter ? "" : cell(Column.RATING), arm), traits);
    }

    private List<Integer> leadership(String text, Arm arm) {
        List<Integer> ratings = parts(text, "[,;/ -]")
                .map(part -> Numerals.whole(part).orElse(-1))
                .toList();
        if (ratings.stream().anyMatch(rating -> rating < 0 || rating > 4)) {
            reject("a rating must be from 0 to 4 for a leader, or from A to E for morale, not "
                    + Problems.quoted(text));
        } else if (arm != Arm.LEADER && !ratings.isEmpty()) {
            warn("a rating from 0 to 4 is used only where the arm is \"leader\"");
        } else if (arm == Arm.LEADER && ratings.isEmpty()) {
            warn("this leader has no rating, and is given " + USUAL_RATING);
            return List.of(USUAL_RATING);
        }
        return arm == Arm.LEADER ? ratings : List.of();
    }

    /** A leading minus sign stays with its number. */
    private static Stream<String> parts(String text, String separator) {
        return Arrays.stream(text.split("(?<!^)" + separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty());
    }

    private String cell(Column column) {
        return cell(columns.getOrDefault(column, -1));
    }

    private String cell(int index) {
        String typed =
                index < 0 || index >= row.cells().size() ? "" : row.cells().get(index);
        String text = Titles.shortened(typed, LONGEST_CELL);
        return NOTHING.matcher(text).matches()
                ? ""
                : text.replaceAll("\\s+", " ").strip();
    }

    private void reject(String cause) {
        problems.add(row.line(), cause);
    }

    private void warn(String cause) {
        warnings.add(row.line(), cause);
    }
}
