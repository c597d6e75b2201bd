package vedette.api.text;

import java.util.regex.Pattern;

/** Recognises what a spreadsheet makes of 3-4 or 1/2. */
public final class SpreadsheetDates {

    private static final String MONTH =
            "(jan|feb|m[aä]r|mrz|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\\.?";
    private static final Pattern DATE = Pattern.compile("(?iu)\\d\\d?[-. /]{1,2}" + MONTH + "([- /]\\d{2,4})?|" + MONTH
            + "[- /]\\d{1,4}|\\d{1,4}([-/.])\\d\\d?\\4\\d{2,4}(T.*)?");

    private SpreadsheetDates() {}

    public static boolean isDate(String cell) {
        return DATE.matcher(cell).matches();
    }

    /** The end of a message about a cell; empty unless it is a date. */
    public static String advice(String cell) {
        return isDate(cell)
                ? "; a spreadsheet has turned it into a date. Write a range as \"3 to 4\", and a half as 0.5"
                : "";
    }
}
