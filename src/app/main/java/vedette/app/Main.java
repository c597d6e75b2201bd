package vedette.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import vedette.app.cli.Cli;
import vedette.app.cli.Console;
import vedette.app.cli.Installation;
import vedette.engine.referee.Registry;

/** The program's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Console console =
                new Console(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(Cli.run(new Installation(Registry::installed, System.getenv()), console, arguments));
    }
}
