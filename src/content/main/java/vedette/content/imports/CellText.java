package vedette.content.imports;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.content.formats.Numerals;

/** What the words and figures in the cells of an order of battle mean. */
final class CellText {

    private static final int LONGEST = 200;
    private static final Pattern FOOTNOTE = Pattern.compile("\\[[^]]{1,20}]|[*†‡§¹²³⁰⁴-⁹{}]+");
    private static final Pattern NOTHING = Pattern.compile("(?i):?[-–—_=?]+:?|n/?a|none|null|nan|unknown");
    private static final Pattern ROUGHLY =
            Pattern.compile("(?i)^(~|≈|c\\.|ca\\.|about|approx\\.?) ?| ?(men|\\((est|approx)[^)]*\\))$");
    private static final Pattern CALIBRE =
            Pattern.compile("(?i)(\\d{1,2})(?: ?[x×] ?| )(?!pdr|pounder|lb|in\\b|inch).*\\p{L}.*");
    private static final Pattern TOTAL_OF_GUNS = Pattern.compile("(?i)(\\d{1,3}) ?(?:[(:]|(?:guns?|pieces)\\b)");
    private static final Pattern BETWEEN_CALIBRES = Pattern.compile(
            "(?i)\\s*([,;/+&\\n]|\\band\\b)\\s*|(?<=\\p{L}{2}) (?=\\d{1,2}(?: ?[x×]| (?!pdr|pounder|lb|in\\b|inch)))");
    private static final Pattern UNION = Pattern.compile(
            "(?i)\\b(usa|union|federals?|united states|army of the (potomac|cumberland|ohio|james|tennessee))\\b");
    private static final Pattern CONFEDERATE =
            Pattern.compile("(?i)\\b(csa|confedera(tes?|cy)|rebels?|army of (northern virginia|tennessee))\\b");

    private CellText() {}

    /** Without footnote marks or an exponent. A dash, and the like, is empty. */
    static String plain(String typed) {
        String text = FOOTNOTE.matcher(TextCleaner.shortened(typed, LONGEST))
                .replaceAll("")
                .replaceAll("[ \\t]+", " ")
                .strip();
        return NOTHING.matcher(text).matches() ? "" : Numerals.withoutExponent(text);
    }

    static Optional<Integer> count(String text) {
        return Numerals.whole(ROUGHLY.matcher(text).replaceAll(""));
    }

    /** A count, which its calibres may follow; or the sum of a list such as "4 Napoleons, 2 x 10-pdr Parrotts". */
    static Optional<Integer> guns(String text) {
        Matcher total = TOTAL_OF_GUNS.matcher(text);
        List<Matcher> parts = Stream.of(BETWEEN_CALIBRES.split(text))
                .map(part -> CALIBRE.matcher(part.replaceFirst("^(.*) \\((\\d+)\\)$", "$2 x $1")))
                .toList();
        return count(total.lookingAt() ? total.group(1) : text)
                .or(() -> Optional.of(parts)
                        .filter(all -> !all.isEmpty() && all.stream().allMatch(Matcher::matches))
                        .map(all -> all.stream()
                                .mapToInt(part -> Integer.parseInt(part.group(1)))
                                .sum()));
    }

    /** One of the two usual sides, where that is all that a cell says. */
    static Optional<String> side(String text) {
        return switch (Names.fold(text).replaceFirst("(army|forces)$", "")) {
            case "usa", "us", "union", "federal", "federals", "north", "unitedstates" -> Optional.of("union");
            case "csa",
                    "cs",
                    "confederate",
                    "confederates",
                    "confederacy",
                    "confed",
                    "rebel",
                    "rebels",
                    "south",
                    "confederatestates" -> Optional.of("confederate");
            default -> Optional.empty();
        };
    }

    /** The one side that a title mentions. */
    static Optional<String> sideIn(String title) {
        boolean union = UNION.matcher(title.replace('_', ' ')).find();
        return union == CONFEDERATE.matcher(title.replace('_', ' ')).find()
                ? side(title)
                : Optional.of(union ? "union" : "confederate");
    }

    static Optional<Arm> arm(String text) {
        return switch (Names.fold(text)) {
            case "inf", "i", "foot", "sharpshooters", "engineers", "engineer", "militia" -> Optional.of(Arm.INFANTRY);
            case "cav", "c", "horse", "mountedinfantry" -> Optional.of(Arm.CAVALRY);
            case "art", "a", "arty", "horseartillery", "lightartillery", "battery", "guns" ->
                Optional.of(Arm.ARTILLERY);
            case "hq" -> Optional.of(Arm.HEADQUARTERS);
            case "ldr", "general", "commander" -> Optional.of(Arm.LEADER);
            case "supply", "wagons", "supplywagon" -> Optional.of(Arm.WAGON);
            default -> Names.constant(Arm.class, text);
        };
    }

    /** The arm that a unit's name gives away. */
    static Optional<Arm> armIn(String name) {
        if (name.matches("(?is).*\\b(batter(y|ies)|btry|(?<!heavy )artillery|arty)\\b.*")) {
            return Optional.of(Arm.ARTILLERY);
        }
        return Optional.of(name.matches("(?is).*dismounted.*") ? Arm.INFANTRY : Arm.CAVALRY)
                .filter(any ->
                        name.matches("(?is).*\\b(cavalry|cav|dragoons|hussars|lancers|squadrons?|mounted)\\b.*"));
    }
}
