package vedette.ui.shell;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import vedette.api.BadInput;

/** Opens a file or a folder as a double click would. JavaFX's own way opens the web browser on Windows and macOS. */
public final class SystemOpener {
    private static final int PATIENCE_SECONDS = 5;

    private SystemOpener() {}

    /** It waits a little, to see whether the system objects, and throws {@link BadInput} if so. */
    public static Path open(Path path) {
        run(
                command(System.getProperty("os.name"), path),
                path + ": this computer has no program that opens it. Open it from its folder yourself.");
        return path;
    }

    /** The same for a page that this program serves. */
    public static void browse(URI page) {
        run(command(System.getProperty("os.name"), page.toString()), "This computer has no browser to open it in.");
    }

    private static void run(List<String> command, String failure) {
        try {
            Process opener = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (opener.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && opener.exitValue() != 0) {
                throw new BadInput(failure);
            }
        } catch (IOException e) {
            throw new BadInput(failure, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** No shell reads it, and the path is absolute, so no name can pass for an option or a command. */
    static List<String> command(String system, Path path) {
        return command(system, path.toAbsolutePath().toString());
    }

    private static List<String> command(String system, String target) {
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", target);
        }
        return List.of(system.startsWith("Mac") ? "open" : "xdg-open", target);
    }
}
