package vedette.content.formats;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a row of a table as CSV. Ranges are spelt out, or a spreadsheet would take 3-4 for a date, 2:1 for a time and 6+ for 6. */
public final class TableLine {

    private static final Pattern RANGE = Pattern.compile("0?(\\d{1,2}) ?[-–:] ?0?(\\d{1,2})(:00)?");

    private TableLine() {}

    public static String of(List<String> cells) {
        return cells.stream().map(TableLine::cell).collect(Collectors.joining(","));
    }

    private static String cell(String text) {
        if (text.matches("\\d+\\+")) {
            return text.replace("+", " or more");
        }
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return range.group(1) + " to " + range.group(2);
        }
        return text.matches("[^,;|\"#\n]*")
                ? text
                : '"' + text.replace("\"", "\"\"").replace('\n', ' ') + '"';
    }
}
