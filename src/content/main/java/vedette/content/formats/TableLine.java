package vedette.content.formats;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a row of a table as CSV. A range or odds is written with "to", or a spreadsheet would take it for a date or a time. */
public final class TableLine {

    private static final Pattern RANGE = Pattern.compile("0?(\\d{1,2}) ?[-–:] ?0?(\\d{1,2})(:00)?");

    private TableLine() {}

    public static String of(List<String> cells) {
        return cells.stream().map(TableLine::cell).collect(Collectors.joining(","));
    }

    private static String cell(String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return range.group(1) + " to " + range.group(2);
        }
        return text.matches("[^,;|\"#\n]*")
                ? text
                : '"' + text.replace("\"", "\"\"").replace('\n', ' ') + '"';
    }
}
