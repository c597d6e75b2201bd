package vedette.ui.shell;

import java.io.UncheckedIOException;
import java.util.Objects;
import vedette.api.BadInput;

/** Puts a failure into words for the player. */
public final class Trouble {
    private Trouble() {}

    public static void log(Throwable failure) {
        System.getLogger("vedette.ui").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
    }

    /** A sheet that says what failed and what became of the game. The caller adds its buttons. */
    public static Sheet sheet(Throwable failure) {
        String message = Objects.requireNonNullElse(failure.getMessage(), "");
        if (failure instanceof BadInput) {
            return Sheet.saying("That cannot be done", message);
        }
        if (failure instanceof UncheckedIOException) {
            return Sheet.saying(
                    "The game could not be saved",
                    message + "\n\nThe game stands as it did before. Make room on the disk, or choose Save as from"
                            + " the Game menu, and try again.");
        }
        log(failure);
        return Sheet.saying(
                "Something went wrong",
                "This is a fault in Vedette. Every command whose result you have seen is saved.\n\n" + failure);
    }
}
