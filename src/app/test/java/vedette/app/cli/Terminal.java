package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vedette.engine.referee.Registry;

/** Runs the command line in this process, with no display and a home in a given folder. */
public record Terminal(Path folder, Supplier<Registry> rules) {
    public Terminal(Path folder) {
        this(folder, Registry::installed);
    }

    /** What a command printed, and its exit status. */
    public record Run(int status, String out, String err) {
        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public Run run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Installation installation = new Installation(rules, Map.of("VEDETTE_HOME", file("home"), "VEDETTE_DEBUG", "1"));
        int status = Cli.run(installation, new Console(out, err, StandardCharsets.UTF_8), arguments);
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The output of a command that must succeed in silence. */
    public String text(String... arguments) {
        return succeeded(run(arguments)).out();
    }

    public JsonNode json(String... arguments) {
        return succeeded(run(
                        Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new)))
                .json();
    }

    /** The error of a command that must fail with a status, in a line or two and with no other output. */
    public String error(int status, String... arguments) {
        Run run = run(arguments);
        assertThat(run.status()).as(run.toString()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).hasSizeBetween(1, 2);
        assertThat(run.err()).doesNotContain("Exception");
        return run.err();
    }

    public String file(String name) {
        return folder.resolve(name).toString();
    }

    public static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private static Run succeeded(Run run) {
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        return run;
    }
}
