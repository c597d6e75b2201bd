package vedette.content.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import vedette.api.BadInput;
import vedette.api.BadInput.Problem;

/** All that is wrong with one file, gathered so that it can be reported at once and in the order of its lines. */
public final class FileProblems {
    private static final int MOST_SHOWN = 100;
    private static final int LONGEST_QUOTE = 60;

    private final String source;
    private final Set<Problem> own = new LinkedHashSet<>();
    private final List<Problem> inOtherFiles = new ArrayList<>();

    public FileProblems(String source) {
        this.source = source;
    }

    /** A user's words for a message: quoted, on one line, and not too long. */
    public static String quoted(String text) {
        String line = text.strip().replaceAll("[\\s\\p{Cc}]+", " ");
        return "\"" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "\"";
    }

    public void add(int line, String cause) {
        own.add(new Problem(source, line, cause));
    }

    void repeated(int line, String what, int earlier) {
        own.add(Problem.repeated(source, line, what, earlier));
    }

    void missing(int line, String key) {
        own.add(new Problem(source, line, key + " is missing").about(key));
    }

    public boolean isFull() {
        return own.size() >= MOST_SHOWN;
    }

    /** Reads a file that this one names, and keeps its errors to report with these. */
    public <T> Optional<T> including(Supplier<T> otherFile) {
        try {
            return Optional.of(otherFile.get());
        } catch (BadInput e) {
            inOtherFiles.addAll(e.located());
            return Optional.empty();
        }
    }

    /** The error for a problem past which the file cannot be read. */
    public BadInput fatal(int line, String cause) {
        add(line, cause);
        return error();
    }

    public void throwIfAny() {
        if (!own.isEmpty() || !inOtherFiles.isEmpty()) {
            throw error();
        }
    }

    private BadInput error() {
        List<Problem> lines = new ArrayList<>();
        own.stream()
                .sorted(Comparator.comparingInt(Problem::line))
                .limit(MOST_SHOWN)
                .forEach(lines::add);
        if (own.size() > MOST_SHOWN) {
            lines.add(new Problem(source, 0, "and " + (own.size() - MOST_SHOWN) + " more"));
        }
        lines.addAll(inOtherFiles);
        return BadInput.of(lines);
    }
}
