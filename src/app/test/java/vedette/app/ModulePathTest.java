package vedette.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.app.cli.SmallBattle;

/** The other tests run on the class path, where a missing export or service would go unnoticed. */
class ModulePathTest {

    private static final Pattern FOR_TESTS = Pattern.compile(
            "test-classes|junit|assertj|jqwik|testfx|archunit|byte-buddy|opentest4j|apiguardian|hamcrest|monocle|osgi|surefire"
                    + "|selenium|opentelemetry|guava|failureaccess|auto-service|j2objc|error_prone|^annotations");

    @TempDir
    Path folder;

    @Test
    void theRealProgramPlaysShowsAndPaintsAGame() throws IOException, InterruptedException {
        String game = folder.resolve("game.vedette").toString();
        Path picture = folder.resolve("map.png");

        run("new", SmallBattle.writtenIn(folder).toString(), game, "--seed", "1", "--with", "orders");
        JsonNode played = new ObjectMapper().readTree(run("auto", game, "--player", "easy", "--turns", "1", "--json"));
        JsonNode view = new ObjectMapper().readTree(run("view", game, "--seat", "union", "--json"));
        run("render", game, "--seat", "union", "--out", picture.toString());

        assertThat(played.get("clock").asText()).isEqualTo("1863-07-01T09:30");
        assertThat(view.get("counters").findValuesAsText("name")).contains("Gamble");
        assertThat(view.get("dispatches").findValuesAsText("kind")).contains("sighted");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
    }

    @Test
    void itServesThePageAndWhatThePageShows() throws IOException, InterruptedException {
        String game = folder.resolve("game.vedette").toString();
        run("new", SmallBattle.writtenIn(folder).toString(), game);
        Process host = start("host", game, "--port", "0", "--json");
        try {
            JsonNode links =
                    new ObjectMapper().readTree(host.inputReader().readLine()).at("/games/0");
            URI seat = URI.create(links.at("/seats/union").asText());
            assertThat(fetch(seat, "/leaflet.js")).anyMatch(line -> line.contains("Leaflet"));
            assertThat(firstPage(seat)).contains("Gamble");
            assertThat(firstPage(URI.create(links.get("host").asText()))).contains("projector");
        } finally {
            host.destroyForcibly().waitFor();
        }
    }

    private static String firstPage(URI link) throws IOException, InterruptedException {
        return fetch(link, "/api/events")
                .filter(line -> line.startsWith("data:"))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> fetch(URI link, String path) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(link.resolve(path))
                                .header("Authorization", "Bearer " + link.getFragment())
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    private String run(String... arguments) throws IOException, InterruptedException {
        Process process = start(arguments);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private Process start(String... arguments) throws IOException {
        String modules = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !FOR_TESTS
                        .matcher(Path.of(entry).getFileName().toString())
                        .find())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--module-path",
                modules,
                "--module",
                "vedette.app/vedette.app.Main"));
        command.addAll(List.of(arguments));
        ProcessBuilder program = new ProcessBuilder(command).redirectErrorStream(true);
        program.environment().put("VEDETTE_HOME", folder.resolve("home").toString());
        return program.start();
    }
}
