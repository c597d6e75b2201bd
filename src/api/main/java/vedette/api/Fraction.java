package vedette.api;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An exact number, always in lowest terms, so that no ruling depends on rounding. */
public record Fraction(int numerator, int denominator) implements Comparable<Fraction> {
    public static final Fraction ZERO = of(0);
    public static final Fraction HALF = new Fraction(1, 2);
    public static final Fraction ONE = of(1);

    private static final String GLYPHS = "½⅓⅔¼¾";
    private static final List<Fraction> GLYPH_VALUES =
            List.of(HALF, new Fraction(1, 3), new Fraction(2, 3), new Fraction(1, 4), new Fraction(3, 4));
    private static final Pattern FORM = Pattern.compile(
            "([+-]?)(?:(\\d{1,6})(?:\\.(\\d{1,3}))?)?(?: ?([½⅓⅔¼¾])|(?:^|(?<=[+-])| )(\\d{1,3})/([1-9]\\d{0,2}))?");

    public Fraction {
        if (denominator == 0) {
            throw new ArithmeticException("A fraction's denominator cannot be 0");
        }
        int divisor =
                (int) greatestCommonDivisor(Math.abs(numerator), Math.abs(denominator)) * Integer.signum(denominator);
        numerator /= divisor;
        denominator /= divisor;
    }

    public static Fraction of(int whole) {
        return new Fraction(whole, 1);
    }

    /** Reads {@code 2}, {@code +1}, {@code 1½}, {@code 1 1/2}, {@code 3/2} or {@code 1.5}. */
    public static Optional<Fraction> parse(String text) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches() || (form.group(2) == null && form.group(4) == null && form.group(5) == null)) {
            return Optional.empty();
        }
        if (form.group(3) != null && (form.group(4) != null || form.group(5) != null)) {
            return Optional.empty();
        }
        Fraction value = form.group(2) == null ? ZERO : of(Integer.parseInt(form.group(2)));
        if (form.group(3) != null) {
            value = value.plus(new Fraction(Integer.parseInt((form.group(3) + "00").substring(0, 3)), 1000));
        }
        if (form.group(4) != null) {
            value = value.plus(GLYPH_VALUES.get(GLYPHS.indexOf(form.group(4))));
        }
        if (form.group(5) != null) {
            value = value.plus(new Fraction(Integer.parseInt(form.group(5)), Integer.parseInt(form.group(6))));
        }
        return Optional.of("-".equals(form.group(1)) ? value.times(-1) : value);
    }

    public Fraction plus(Fraction other) {
        return reduced(
                (long) numerator * other.denominator + (long) other.numerator * denominator,
                (long) denominator * other.denominator);
    }

    public Fraction minus(Fraction other) {
        return plus(other.times(-1));
    }

    public Fraction times(int factor) {
        return reduced((long) numerator * factor, denominator);
    }

    public Fraction times(Fraction other) {
        return reduced((long) numerator * other.numerator, (long) denominator * other.denominator);
    }

    public Fraction max(Fraction other) {
        return exceeds(other) ? this : other;
    }

    public boolean exceeds(Fraction other) {
        return compareTo(other) > 0;
    }

    public boolean isZero() {
        return numerator == 0;
    }

    public int floor() {
        return Math.floorDiv(numerator, denominator);
    }

    /** The nearest double: for showing a figure, never for a ruling. */
    public double approximate() {
        return (double) numerator / denominator;
    }

    @Override
    public int compareTo(Fraction other) {
        return Long.compare((long) numerator * other.denominator, (long) other.numerator * denominator);
    }

    @Override
    public String toString() {
        if (numerator < 0) {
            return "-" + times(-1);
        }
        if (denominator == 1) {
            return Integer.toString(numerator);
        }
        Fraction part = minus(of(floor()));
        int glyph = GLYPH_VALUES.indexOf(part);
        String whole = floor() == 0 ? "" : Integer.toString(floor());
        return glyph >= 0 ? whole + GLYPHS.charAt(glyph) : (whole + " " + part.numerator + "/" + denominator).strip();
    }

    /** Reduces before narrowing, and throws rather than wrap round. */
    private static Fraction reduced(long numerator, long denominator) {
        long divisor = greatestCommonDivisor(Math.abs(numerator), denominator);
        return new Fraction(Math.toIntExact(numerator / divisor), Math.toIntExact(denominator / divisor));
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
