package vedette.engine.rule;

import java.util.function.Consumer;
import java.util.function.Supplier;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;

/**
 * A command that has been allowed.
 *
 * @param deed carries it out on the truth, where something unseen may yet interrupt it
 */
public record Intent(Supplier<Preview> preview, Consumer<Play> deed) {
    public static Verdict<Intent> allow(Supplier<Preview> preview, Consumer<Play> deed) {
        return Verdict.allow(new Intent(preview, deed));
    }

    /** For a command whose preview is just a title. */
    public static Verdict<Intent> allow(String title, Consumer<Play> deed) {
        return allow(() -> Preview.of(title), deed);
    }
}
