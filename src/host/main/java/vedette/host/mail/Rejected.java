package vedette.host.mail;

import java.nio.file.Path;
import vedette.api.BadInput;
import vedette.api.session.Rejection;

/** Stops the taking in of a turn file. Its message is the cause, without the file's name. */
final class Rejected extends Exception {
    private static final long serialVersionUID = 1L;

    private final Rejection.Reason reason;

    Rejected(Rejection.Reason reason, String cause) {
        super(cause);
        this.reason = reason;
    }

    Rejected(BadInput unreadable) {
        super("the turn file cannot be used: " + unreadable.problems().get(0), unreadable);
        reason = Rejection.Reason.UNREADABLE;
    }

    Rejection of(Path file) {
        return new Rejection(reason, file + ": " + getMessage());
    }
}
