package vedette.app;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import vedette.app.cli.Cli;
import vedette.app.cli.Console;
import vedette.app.cli.Installation;
import vedette.engine.referee.Registry;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT paints only off screen here, and on macOS would otherwise fight JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        Console console = new Console(
                new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), outputCharset());
        System.exit(Cli.run(new Installation(Registry::installed, System.getenv()), console, arguments));
    }

    /** A Windows console shows bytes in its own code page. Files and pipes get UTF-8 everywhere. */
    @SuppressWarnings("SystemConsoleNull") // The property keeps it null in a pipe.
    private static Charset outputCharset() {
        // From Java 22 to 24 there would otherwise be a console even in a pipe.
        System.setProperty("jdk.console", "java.base");
        return File.separatorChar == '\\' && System.console() != null
                ? System.console().charset()
                : StandardCharsets.UTF_8;
    }
}
