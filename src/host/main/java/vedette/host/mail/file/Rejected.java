package vedette.host.mail.file;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.mail.Rejection;
import vedette.api.mail.TurnFile;
import vedette.host.mail.letter.MailRecord;

/** Stops the taking in of a turn file. Its message is the cause, without the file's name. */
public final class Rejected extends Exception {
    private static final long serialVersionUID = 1L;

    private final Rejection.Reason reason;
    private transient List<MailRecord> toRecord = List.of();
    private transient Optional<TurnFile> reply = Optional.empty();

    public Rejected(Rejection.Reason reason, String cause) {
        super(cause);
        this.reason = reason;
    }

    public Rejected(BadInput unreadable) {
        super("the turn file cannot be used: " + unreadable.problems().get(0), unreadable);
        reason = Rejection.Reason.UNREADABLE;
    }

    /** It says nothing of what is in the file. */
    public static Rejected failedAudit() {
        return new Rejected(
                Rejection.Reason.FAILED_AUDIT,
                "the turn fails its audit: the rules and the dice do not give what the file claims.");
    }

    /** Adds what the game must remember all the same, such as that its save is stale. */
    public Rejected recording(List<MailRecord> records) {
        toRecord = records;
        return this;
    }

    public Rejected answeredBy(TurnFile file) {
        reply = Optional.of(file);
        return this;
    }

    public Rejection.Reason reason() {
        return reason;
    }

    public List<MailRecord> toRecord() {
        return toRecord;
    }

    public Optional<TurnFile> reply() {
        return reply;
    }

    public Rejection of(Path file) {
        return new Rejection(reason, file + ": " + getMessage());
    }
}
