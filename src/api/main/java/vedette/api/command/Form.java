package vedette.api.command;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.Names;

/**
 * A kind of correction, described so that a screen can ask for it with no knowledge of the rule. The command is
 * {@code correct KIND SUBJECT VALUE because REASON}.
 *
 * @param choices the values allowed, where the value is a choice
 */
public record Form(String kind, String title, Subject subject, Entry value, List<String> choices) {
    /** What is corrected. The command names it by its id. */
    public enum Subject {
        UNIT,
        FORCE,
        SIDE,
        /** It is named by its hex. */
        OBJECTIVE
    }

    /** What the umpire types or picks. */
    public enum Entry {
        /** A number, which may have a sign or a half. */
        NUMBER,
        HEX,
        CHOICE
    }

    public Form {
        choices = List.copyOf(choices);
    }

    public static Form number(String kind, String title, Subject subject) {
        return new Form(kind, title, subject, Entry.NUMBER, List.of());
    }

    public static Form choice(String kind, String title, Subject subject, Class<? extends Enum<?>> type) {
        return new Form(
                kind,
                title,
                subject,
                Entry.CHOICE,
                Stream.of(type.getEnumConstants()).map(Names::id).toList());
    }
}
