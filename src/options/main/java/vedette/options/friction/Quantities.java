package vedette.options.friction;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Numbers and words of degree in a player's text, made larger, smaller or vague, with the grammar kept. */
record Quantities(Distortion.Size size) {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final List<String> VERBS = List.of("is", "are", "was", "were", "has", "have");
    private static final String THINGS =
            "brigade|division|regiment|battalion|batter(?:y|ie)|compan(?:y|ie)|squadron|gun|column|flag|wagon";
    static final String OTHER_THINGS =
            "men|muskets|rifles|bayonets|sabres|horse|horsemen|troopers|troops|soldiers|rebels|federals|cannon|rounds|strong|corps|casualties|killed|wounded|prisoners|stragglers|SP";
    private static final String QUALITY =
            "(?:(?:more|enemy|fresh|rebel|federal|union|confederate|infantry|cavalry|artillery) )?";

    /** A count of things. A bare number is left alone, since it may be anything. */
    static final String COUNT = "(?i:(?:\\d{1,3}(?:,\\d{3})|\\d{1,5}|" + String.join("|", NUMBERS) + ") " + QUALITY
            + "(?:(?:" + THINGS + ")s?|" + OTHER_THINGS + ")|a (?:" + THINGS
            + "))(?:(?: of \\p{L}+)? (?:is|are|was|were|has|have)\\b)?";

    private static final List<List<String>> LADDERS = List.of(
            List.of("a few", "several", "many", "a great many"),
            List.of("trifling", "light", "considerable", "heavy", "frightful"),
            List.of("small", "fair", "large", "huge"),
            List.of("weak", "strong"));

    private static final String RUNGS = LADDERS.stream().flatMap(List::stream).collect(Collectors.joining("|"));

    /** A word of degree, only where it plainly is one: "heavy losses" or "losses are heavy", but not "first light". */
    static final String DEGREE = "(?i:(?:" + RUNGS
            + ")(?= (?:loss|casualt|fire|forces?\\b|bod(?:y|ies)|pressure|attack|more|men\\b|prisoners|" + THINGS + "))"
            + "|(?<=(?:losses|casualties) (?:are|were) )(?:" + RUNGS + "))";

    String count(String phrase) {
        String figure = phrase.substring(0, phrase.indexOf(' '));
        String things = phrase.substring(figure.length());
        boolean digits = Character.isDigit(figure.charAt(0));
        int number = digits
                ? Integer.parseInt(figure.replace(",", ""))
                : Math.max(1, NUMBERS.indexOf(figure.toLowerCase(Locale.ROOT)) + 1);
        if (size == Distortion.Size.VAGUE) {
            return number <= 1 || things.endsWith("strong") ? phrase : Rewording.likeInCase(figure, "some") + things;
        }
        int changed = round(size.of(number));
        if (size.of(number) == number) {
            return phrase;
        }
        String spelt = figure.contains(",") ? String.format(Locale.ROOT, "%,d", changed) : Integer.toString(changed);
        return (digits || changed > NUMBERS.size() ? spelt : Rewording.likeInCase(figure, NUMBERS.get(changed - 1)))
                + agreeing(things, changed);
    }

    String degree(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        List<String> ladder = LADDERS.stream()
                .filter(rungs -> rungs.contains(lower))
                .findFirst()
                .orElseThrow();
        return Rewording.likeInCase(
                word, ladder.get(Math.max(0, Math.min(ladder.size() - 1, ladder.indexOf(lower) + size.steps()))));
    }

    /** Nobody reports 2,251 men: a large count keeps two figures. */
    private static int round(int number) {
        return new BigDecimal(number).round(new MathContext(2)).intValue();
    }

    private static String agreeing(String things, int number) {
        Matcher parts = Pattern.compile("(?i)(.*?(?:" + THINGS + ")s?)((?: of \\p{L}+)? )?(\\p{L}*)")
                .matcher(things);
        if (!parts.matches()) {
            return things;
        }
        String one = parts.group(1).replaceFirst("ies$", "y").replaceFirst("s$", "");
        String noun = number == 1 ? one : one.replaceFirst("y$", "ie") + "s";
        int verb = VERBS.indexOf(parts.group(3));
        return verb < 0 ? noun : noun + parts.group(2) + VERBS.get(verb - verb % 2 + (number == 1 ? 0 : 1));
    }
}
