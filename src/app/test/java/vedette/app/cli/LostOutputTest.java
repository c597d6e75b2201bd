package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.engine.referee.Registry;

class LostOutputTest {
    @ParameterizedTest
    @ValueSource(strings = {"rules", "rules --json", "--help", "--version"})
    void outputThatCannotBeWrittenIsAFailure(String arguments, @TempDir Path home) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int next) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Installation installation = new Installation(Registry::installed, Map.of("VEDETTE_HOME", home.toString()));

        assertThat(Cli.run(installation, new Console(full, err, StandardCharsets.UTF_8), arguments.split(" ")))
                .isEqualTo(Cli.BAD_INPUT);
        assertThat(err.size()).isPositive();
    }
}
