package vedette.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import vedette.api.BadInput;
import vedette.api.play.FaultReport;
import vedette.api.play.NotHeld;
import vedette.host.plugins.PlugInFault;

/** The command line: it reads the arguments, runs one command, and turns whatever goes wrong into a plain message. */
public final class Cli {
    static final int DONE = 0;
    static final int REFUSED = 1;
    static final int BAD_INPUT = 2;

    private Cli() {}

    /** Runs one command in this process, and returns its exit status. */
    public static int run(Installation installation, Console console, String... arguments) {
        int status;
        try {
            status = execute(installation, console, arguments);
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            console.complain(List.of(String.valueOf(e.getMessage()), "For help: " + command + " --help"));
            status = BAD_INPUT;
        } catch (BadInput | UncheckedIOException e) {
            console.complain(String.valueOf(e.getMessage()).lines().toList());
            status = e instanceof NotHeld ? REFUSED : BAD_INPUT;
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError | ServiceConfigurationError e) {
            fault(e, installation, console);
            status = BAD_INPUT;
        }
        console.complain(installation.plugInFaults());
        // A PrintWriter keeps its failures to itself until it is asked, which also flushes it.
        if (console.out().checkError()) {
            console.complain(
                    List.of("The output could not be written in full. Whatever the command saved stays saved."));
            status = BAD_INPUT;
        }
        console.err().flush();
        return status;
    }

    private static int execute(Installation installation, Console console, String... arguments) {
        // The window is opened without reading any command's annotations, which would take as long again.
        if (arguments.length == 0) {
            return new OpenCommand().run(installation, console);
        }
        CommandLine line = new CommandLine(new OpenCommand());
        Map<String, Supplier<Object>> commands = commands();
        // Reading a command's annotations is most of the start-up time, so the others are left out.
        boolean named = commands.containsKey(arguments[0]);
        commands.forEach((name, command) -> {
            if (named ? name.equals(arguments[0]) : arguments[0].startsWith("-")) {
                line.addSubcommand(name, command.get());
            }
        });
        if (!named && arguments.length > 1 && !arguments[0].startsWith("-")) {
            throw new ParameterException(line, arguments[0] + ": there is no such command");
        }
        line.registerConverter(Path.class, Cli::path)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setOut(console.out())
                .setErr(console.err());
        CommandLine.ParseResult parsed = line.parseArgs(arguments);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return DONE;
        }
        if (!parsed.hasSubcommand()) {
            return line.<OpenCommand>getCommand().run(installation, console);
        }
        List<CommandLine> chosen = parsed.asCommandLineList();
        CommandLine last = chosen.get(chosen.size() - 1);
        if (last.getCommandSpec().userObject() instanceof CliCommand action) {
            return action.run(installation, console);
        }
        throw new ParameterException(
                last,
                "Expected one of: " + String.join(", ", last.getSubcommands().keySet()));
    }

    private static Map<String, Supplier<Object>> commands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("scenarios", ScenariosCommand::new);
        commands.put("rules", RulesCommand::new);
        commands.put("new", NewCommand::new);
        commands.put("view", ViewCommand::new);
        commands.put("do", DoCommand::new);
        commands.put("auto", AutoCommand::new);
        commands.put("players", PlayersCommand::new);
        commands.put("passphrase", PassphraseCommand::new);
        commands.put("sim", SimCommand::new);
        commands.put("roster", RosterCommand::new);
        commands.put("forms", FormsCommand::new);
        commands.put("render", RenderCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("replay", ReplayCommand::new);
        commands.put("debrief", DebriefCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("review", ReviewCommand::new);
        commands.put("recover", RecoverCommand::new);
        commands.put("host", HostCommand::new);
        commands.put("join", JoinCommand::new);
        commands.put("mail", CommandGroup.Mail::new);
        commands.put("keys", CommandGroup.Keys::new);
        commands.put("los", LosCommand::new);
        commands.put("table", TableCommand::new);
        commands.put("drill", DrillCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("pack", PackCommand::new);
        commands.put("install", InstallCommand::new);
        commands.put("uninstall", UninstallCommand::new);
        commands.put("battles", BattlesCommand::new);
        commands.put("plug-ins", PlugInsCommand::new);
        commands.put("import", ImportCommand::new);
        return commands;
    }

    private static Path path(String name) {
        try {
            if (!name.isEmpty()) {
                return Path.of(name);
            }
        } catch (InvalidPathException e) {
            throw new TypeConversionException("\"" + name + "\" cannot be a file's name here: " + e.getReason());
        }
        throw new TypeConversionException("the file's name is empty");
    }

    /** An exception's own message may tell a secret of the game, so it is shown only on request. */
    private static void fault(Throwable fault, Installation installation, Console console) {
        console.complain(List.of(
                PlugInFault.of(fault)
                        .orElse("Vedette has a fault of its own ("
                                + fault.getClass().getSimpleName() + "). No saved game was harmed."),
                report(fault, installation)
                        + "Set VEDETTE_DEBUG=1 for the details, which may show what a seat should not know."));
        if (installation.has("VEDETTE_DEBUG")) {
            fault.printStackTrace(console.err());
        }
    }

    private static String report(Throwable fault, Installation installation) {
        Path file = installation.folder().resolve("fault-report.txt");
        try {
            Files.createDirectories(installation.folder());
            Files.writeString(file, FaultReport.of(fault) + "\n");
            return "A report with no secrets is in " + file + ". ";
        } catch (IOException unwritable) {
            return "";
        }
    }
}
