package vedette.api.chart;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vedette.api.Fraction;

/**
 * A cell of the fire table that has an effect: a morale check, and perhaps a loss.
 *
 * @param loss strength points, in halves
 * @param rows how many rows worse the check is made
 */
public record FireResult(Fraction loss, int rows) {

    private static final Pattern NO_EFFECT = Pattern.compile("(?i)[-–—]|ne|no effect|none");
    private static final Pattern FORM =
            Pattern.compile("(?i)(?<loss>.*?)(?:[ ,/+]*mc?(?: ?(?<sign>[-+−–]) ?(?<rows>\\d))?)?");

    static boolean isNoEffect(String cell) {
        return NO_EFFECT.matcher(cell).matches();
    }

    /** Reads "M", "m+1", "1½" or "1 m-1". */
    static Optional<FireResult> parse(String cell) {
        Matcher form = FORM.matcher(cell);
        if (cell.isEmpty() || !form.matches()) {
            return Optional.empty();
        }
        int rows = form.group("rows") == null
                ? 0
                : Integer.parseInt(form.group("rows")) * (form.group("sign").equals("+") ? 1 : -1);
        return (form.group("loss").isEmpty() ? Optional.of(Fraction.ZERO) : Fraction.parse(form.group("loss")))
                .filter(loss -> loss.denominator() <= 2 && !Fraction.ZERO.exceeds(loss))
                .map(loss -> new FireResult(loss, rows));
    }
}
