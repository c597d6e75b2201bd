package vedette.content.maps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.BadInput.Problem;

/** The faults found in one map file, to be reported together in the order of their lines. */
final class MapFaults {
    private static final int MOST_SHOWN = 100;
    private static final int LONGEST_QUOTE = 40;

    private final String source;
    private final List<Problem> found = new ArrayList<>();

    MapFaults(String source) {
        this.source = source;
    }

    /** Line 0 stands for the file as a whole. */
    void add(int line, String cause) {
        found.add(new Problem(source, line, cause));
    }

    void repeated(int line, String what, int earlier) {
        found.add(Problem.repeated(source, line, what, earlier));
    }

    /** Ends the reading at once if a limit is passed, since the rest may be vast. */
    void limit(int line, int count, int most, String what) {
        if (count > most) {
            throw BadInput.of(List.of(
                    new Problem(source, line, String.format(Locale.ROOT, "a map has at most %,d %s.", most, what))));
        }
    }

    boolean any() {
        return !found.isEmpty();
    }

    BadInput report() {
        List<Problem> lines = found.stream()
                .sorted(Comparator.comparingInt(Problem::line))
                .limit(MOST_SHOWN)
                .collect(Collectors.toCollection(ArrayList::new));
        if (found.size() > MOST_SHOWN) {
            lines.add(new Problem(source, 0, "and " + (found.size() - MOST_SHOWN) + " more."));
        }
        return BadInput.of(lines);
    }

    static String quoted(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }
}
