package vedette.app.cli;

import java.util.List;
import picocli.CommandLine.Option;
import vedette.host.json.JsonWriter;

/** A command that answers in text or, on request, in JSON. */
abstract class Action {
    @Option(names = "--json", order = 90, description = "Answer in JSON.")
    private boolean json;

    @SuppressWarnings("UnusedVariable") // picocli reads it.
    @Option(
            names = {"-h", "--help"},
            order = 91,
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    /**
     * Does the work. Whatever it changes is on disk before its answer is printed.
     *
     * @throws BadInput if the arguments or a file cannot be understood
     */
    abstract Answer answer(Installation installation);

    final int run(Installation installation, Console console) {
        // Pictures are painted off screen, so no command may reach for a display.
        System.setProperty("java.awt.headless", "true");
        Answer answer = answer(installation);
        console.print(
                json
                        ? List.of(JsonWriter.indented(answer.json().get()))
                        : answer.text().get());
        console.complain(answer.failures());
        return answer.status();
    }
}
