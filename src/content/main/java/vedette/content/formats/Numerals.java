package vedette.content.formats;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.Fraction;

/** Numbers as people type them. */
public final class Numerals {
    private static final Pattern WHOLE = Pattern.compile("([+-]?(?:\\d{1,9}|\\d{1,3}(?:[, '’]\\d{3}){1,2}))");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+,\\d{1,2}");

    private static final Pattern DASH = Pattern.compile("^–(?=\\d)");
    private static final Pattern POINT_NOUGHT = Pattern.compile("^([+-]?\\d+)\\.00?$");
    private static final Pattern GROUPING = Pattern.compile("[, '’]");

    private Numerals() {}

    /** Reads 1829, "1,829", "1 829" or 1829.0, but not 1.829, which could be either of two numbers. */
    public static Optional<Integer> whole(String text) {
        Matcher form = WHOLE.matcher(plain(text));
        return form.matches()
                ? Optional.of(Integer.parseInt(GROUPING.matcher(form.group(1)).replaceAll("")))
                : Optional.empty();
    }

    static Optional<Fraction> fraction(String text) {
        return Fraction.parse(plain(text)).or(() -> whole(text).map(Fraction::of));
    }

    /** The text with a typeset minus sign, a decimal comma and a needless ".0" in their plain forms. */
    static String plain(String text) {
        if (isDigits(text)) {
            return text;
        }
        String signed = DASH.matcher(text.replace('−', '-')).replaceFirst("-");
        String pointed = DECIMAL_COMMA.matcher(signed).matches() ? signed.replace(',', '.') : signed;
        return POINT_NOUGHT.matcher(pointed).replaceFirst("$1");
    }

    /** Nearly every number is, and a map has thousands. */
    private static boolean isDigits(String text) {
        return text.chars().allMatch(letter -> letter >= '0' && letter <= '9');
    }
}
