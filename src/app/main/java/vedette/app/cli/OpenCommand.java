package vedette.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import vedette.api.BadInput;
import vedette.api.play.FaultReport;
import vedette.ui.Desktop;

/** {@code vedette [FILE]}: the window. */
@CommandLine.Command(
        name = "vedette",
        customSynopsis = {"vedette [FILE]", "       vedette COMMAND [ARGUMENT]... [--json]"},
        description = "An umpire for hex-map, brigade-level Civil War games. With no command, it opens the window.",
        footer = {
            "",
            "Each command has its own --help, and needs no display.",
            "Exit status: 0 done; 1 refused by a rule, or a check failed; 2 bad input.",
            "VEDETTE_HOME moves the player's own folder, which is ~/.vedette by default."
        })
final class OpenCommand extends HelpOption {
    private static final String NO_WINDOW_NEEDED = "The commands in vedette --help work without one.";

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A game, a turn file, a pack, or a battle's file to edit.")
    private @Nullable Path file;

    @Option(names = "--version", description = "Show the version.")
    private boolean version;

    int run(Installation installation, Console console) {
        if (version) {
            console.print(List.of(FaultReport.version()));
            return Cli.DONE;
        }
        if (file != null && !Files.exists(file)) {
            throw new BadInput(List.of(file + ": there is no such file or command", "For help: vedette --help"));
        }
        if (lacksDisplay(installation)) {
            if (file != null && installation.addOns().isPack(file)) {
                console.print(
                        InstallCommand.installed(installation, file).text().get());
                return Cli.DONE;
            }
            throw new BadInput(List.of("There is no display for the window: DISPLAY is not set.", NO_WINDOW_NEEDED));
        }
        if (file != null
                && installation.post().isTurnFile(file)
                && installation.post().handOver(file)) {
            console.print(List.of("The window that has the game open has taken " + file + "."));
            return Cli.DONE;
        }
        return inWindow(() -> Desktop.launch(
                installation::library, installation::servicesIn, installation.folder(), Optional.ofNullable(file)));
    }

    static boolean lacksDisplay(Installation installation) {
        return System.getProperty("os.name").equals("Linux") && !installation.has("DISPLAY");
    }

    /** Runs the window until it is closed, or says what the system lacks for one. */
    static int inWindow(Runnable window) {
        try {
            window.run();
        } catch (RuntimeException | UnsatisfiedLinkError failure) {
            Optional<String> lack = lack(failure);
            if (lack.isPresent()) {
                throw new BadInput(lack.get() + "\n" + NO_WINDOW_NEEDED, failure);
            }
            throw failure;
        }
        return Cli.DONE;
    }

    /** What the system lacks, judged by JavaFX's own complaint. */
    private static Optional<String> lack(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String complaint = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
            if (complaint.contains("unable to open display")) {
                return Optional.of("There is no display for the window: the one that DISPLAY names does not answer.");
            }
            if (complaint.contains("gtk")) {
                return Optional.of(
                        "GTK 3 is missing, so there can be no window. On Debian or Ubuntu, install libgtk-3-0.");
            }
        }
        return Optional.empty();
    }
}
