package vedette.api;

import java.util.List;
import java.util.Objects;

/** A file, flag or command that cannot be understood. Each problem names its place and its cause. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * One problem, with its place.
     *
     * @param source empty if the cause names any place itself
     * @param line 0 for the source as a whole
     * @param part what it is about, at that place: a key that is missing, a table's row and column, or a setting
     * @param causeWithoutLines the cause, for a reader who never sees the text's lines
     */
    public record Problem(String source, int line, String cause, List<String> part, String causeWithoutLines) {
        public Problem(String source, int line, String cause) {
            this(source, line, cause, List.of(), cause);
        }

        /** A name that an earlier line has taken. */
        public static Problem repeated(String source, int line, String what, int earlier) {
            return new Problem(
                    source, line, what + " is already on line " + earlier, List.of(), what + " is given twice");
        }

        /** A fault of a rule's setting. The cause goes on from "The setting rule.key". */
        public static Problem inSetting(String key, String cause) {
            return new Problem("", 0, "The setting " + key + " " + cause).about(key);
        }

        public Problem about(String... keys) {
            return new Problem(source, line, cause, List.of(keys), causeWithoutLines);
        }

        @Override
        public String toString() {
            return source.isEmpty() ? cause : source + (line == 0 ? "" : ":" + line) + ": " + cause;
        }
    }

    private transient List<Problem> located = List.of();

    public BadInput(String problem) {
        super(problem);
    }

    public BadInput(String problem, Throwable cause) {
        super(problem, cause);
    }

    public BadInput(List<String> problems) {
        super(String.join("\n", problems));
    }

    public static BadInput of(List<Problem> problems) {
        BadInput wrong = new BadInput(problems.stream().map(Problem::toString).toList());
        wrong.located = List.copyOf(problems);
        return wrong;
    }

    public static BadInput inSetting(String key, String cause) {
        return of(List.of(Problem.inSetting(key, cause)));
    }

    /** The problems, for whoever words their places in another way. */
    public List<Problem> located() {
        return located.isEmpty()
                ? problems().stream().map(text -> new Problem("", 0, text)).toList()
                : located;
    }

    /** The problems, one to a line. */
    public List<String> problems() {
        return Objects.requireNonNull(getMessage()).lines().toList();
    }
}
