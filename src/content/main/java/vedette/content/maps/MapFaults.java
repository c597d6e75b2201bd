package vedette.content.maps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import vedette.api.BadInput;

/** The faults found in one map file, to be reported together in the order of their lines. */
final class MapFaults {
    private static final int MOST_SHOWN = 100;
    private static final int LONGEST_QUOTE = 40;

    private final String source;
    private final List<Fault> found = new ArrayList<>();

    private record Fault(int line, String cause) {}

    MapFaults(String source) {
        this.source = source;
    }

    /** Line 0 stands for the file as a whole. */
    void add(int line, String cause) {
        found.add(new Fault(line, cause));
    }

    /** Ends the reading at once if a limit is passed, since the rest may be vast. */
    void limit(int line, int count, int most, String what) {
        if (count > most) {
            throw new BadInput(
                    String.format(Locale.ROOT, "%s:%d: a map has at most %,d %s.", source, line, most, what));
        }
    }

    boolean any() {
        return !found.isEmpty();
    }

    BadInput report() {
        List<String> lines = found.stream()
                .sorted(Comparator.comparingInt(Fault::line))
                .limit(MOST_SHOWN)
                .map(fault -> source + (fault.line() == 0 ? "" : ":" + fault.line()) + ": " + fault.cause())
                .collect(Collectors.toCollection(ArrayList::new));
        if (found.size() > MOST_SHOWN) {
            lines.add(source + ": and " + (found.size() - MOST_SHOWN) + " more.");
        }
        return new BadInput(lines);
    }

    static String quoted(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }
}
