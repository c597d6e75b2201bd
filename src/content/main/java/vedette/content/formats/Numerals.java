package vedette.content.formats;

import java.math.BigDecimal;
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
    private static final Pattern SCIENTIFIC = Pattern.compile("[+-]?\\d(?:[.,]\\d{1,20})?[Ee][+-]0{0,2}\\d");

    private Numerals() {}

    /** A number in a spreadsheet's scientific form, such as 9.50E+02, in plain figures. Any other text stays as it is. */
    public static String withoutExponent(String text) {
        return SCIENTIFIC.matcher(text).matches()
                ? new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toPlainString()
                : text;
    }

    /** Reads 1829, "1,829", "1 829", 1829.0 or 1.829E+03, but not 1.829, which could be either of two numbers. */
    public static Optional<Integer> whole(String text) {
        Matcher form = WHOLE.matcher(plain(text));
        return form.matches()
                ? Optional.of(Integer.parseInt(GROUPING.matcher(form.group(1)).replaceAll("")))
                : Optional.empty();
    }

    static Optional<Fraction> fraction(String text) {
        return Fraction.parse(plain(text)).or(() -> whole(text).map(Fraction::of));
    }

    /** The text with a typeset minus sign, an exponent, a decimal comma and a needless ".0" in their plain forms. */
    static String plain(String text) {
        if (isDigits(text)) {
            return text;
        }
        String signed = withoutExponent(DASH.matcher(text.replace('−', '-')).replaceFirst("-"));
        String pointed = DECIMAL_COMMA.matcher(signed).matches() ? signed.replace(',', '.') : signed;
        return POINT_NOUGHT.matcher(pointed).replaceFirst("$1");
    }

    /** Nearly every number is, and a map has thousands. */
    private static boolean isDigits(String text) {
        return text.chars().allMatch(letter -> letter >= '0' && letter <= '9');
    }
}
