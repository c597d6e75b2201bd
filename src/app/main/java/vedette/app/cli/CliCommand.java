package vedette.app.cli;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vedette.content.json.JsonWriter;

/** A command that answers in text or, on request, in JSON. */
abstract class CliCommand extends HelpOption {
    @Option(names = "--json", order = 90, description = "Answer in JSON.")
    private boolean json;

    private @Nullable Console output;

    /**
     * Does the work. Whatever it changes is on disk before its answer is printed.
     *
     * @throws BadInput if the arguments or a file cannot be understood
     */
    abstract CliResult answer(Installation installation);

    /** Tells how a long command is getting on. JSON is one document, at the end, so it has only the complaints. */
    final void progress(List<String> lines, List<String> complaints) {
        Console console = Objects.requireNonNull(output);
        console.print(json ? List.of() : lines);
        console.complain(complaints);
        console.out().flush();
        console.err().flush();
    }

    /** Begins a command that does not end: one line of JSON for scripts, and some words for people. */
    final void announce(Object line, List<String> words) {
        Objects.requireNonNull(output).print(List.of(new String(JsonWriter.compact(line), StandardCharsets.UTF_8)));
        progress(List.of(), json ? List.of() : words);
    }

    final int run(Installation installation, Console console) {
        output = console;
        CliResult answer = answer(installation);
        console.print(
                json
                        ? List.of(JsonWriter.indented(answer.json().get()))
                        : answer.text().get());
        console.complain(answer.failures());
        return answer.status();
    }
}
