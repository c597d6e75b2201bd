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
     */
    public record Problem(String source, int line, String cause) {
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
