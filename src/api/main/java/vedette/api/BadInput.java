package vedette.api;

import java.util.List;
import java.util.Objects;

/** A file, flag or command that cannot be understood. Each problem names its place and its cause. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String problem) {
        super(problem);
    }

    public BadInput(String problem, Throwable cause) {
        super(problem, cause);
    }

    public BadInput(List<String> problems) {
        super(String.join("\n", problems));
    }

    /** The problems, one to a line. */
    public List<String> problems() {
        return Objects.requireNonNull(getMessage()).lines().toList();
    }
}
