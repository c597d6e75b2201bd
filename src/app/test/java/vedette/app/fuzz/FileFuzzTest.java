package vedette.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.app.cli.SmallBattle;
import vedette.content.drill.DrillRunner;
import vedette.content.formats.Content;
import vedette.content.formats.ScenarioBundle;
import vedette.content.formats.TextFile;
import vedette.content.maps.MapFile;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** A damaged map, drill, army, scenario or table is either usable, or refused with its file and line. */
@Tag("soak")
class FileFuzzTest {
    private static final Path ROOT = Path.of(System.getProperty("vedette.root"));
    private static final Registry REGISTRY = Registry.installed();
    private static final String LINE = "\\S+:[1-9]\\d*: .+|\\S+: and \\d+ more.*";

    /** The statements that the manual's examples leave out. */
    private static final String RARE = """
            size: 4 x 3
            hex cane-brake: sign k, like woods, cost 4, limbered no, height 1, look reeds, colour 4f7f3a
            hexside levee: cost 1/2, cover 1, morale 2, look teeth
            terrain:
              k . w w
              . o . w
              t . . k
            levee Long Bank: 0101-0102 0201-0102
            sunken-road: 0302
            alias The Heights: 0401
            relief 100:
              10 20
              30 45
            picture: scan.png
            pins:
              0101 at 9 9
              0403 at 120 88.5
            """;

    @TempDir
    private Path folder;

    @Test
    void maps() throws IOException {
        List<String> maps = Stream.concat(
                        Stream.of(RARE, Files.readString(ROOT.resolve("maps/blind-valley.map"))),
                        Stream.of(Files.readString(ROOT.resolve("docs/maps.md")).split("```\\w*"))
                                .filter(block -> block.contains("\nsize: ")))
                .toList();
        fuzz("maps", 5000, maps, file -> {
            BattleMap map = MapFile.read(file.text(), file.source());
            String written = MapFile.write(map);
            assertThatCode(() -> MapFile.read(written, "written"))
                    .as("the map, saved again")
                    .doesNotThrowAnyException();
        });
    }

    @Test
    void drills() throws IOException {
        DrillRunner runner = new DrillRunner(REGISTRY, Content.tables());
        List<String> drills = Content.drills().values().stream()
                .map(drill -> drill.replaceAll("(?m)^#.*\n", ""))
                .toList();
        fuzz("drills", 5000, drills, file -> runner.run(file.text(), file.source()));
    }

    @Test
    void ordersOfBattle() throws IOException {
        fuzz("armies", 3000, shipped("oob", "*.oob.yaml"), Content::check);
    }

    /** What passes the check must also start. */
    @Test
    void scenarios() throws IOException {
        Home home = new Home(REGISTRY, folder);
        Path scenario = folder.resolve("fuzzed.scenario.yaml");
        Fuzz fuzz = new Fuzz("scenarios", 500);
        List<String> good = shipped("oob", "*.scenario.yaml");
        while (fuzz.wantsMore()) {
            String text = fuzz.mutator.text(fuzz.mutator.oneOf(good));
            Files.write(scenario, text.getBytes(StandardCharsets.UTF_8));
            fuzz.attempt(
                    text,
                    () -> passes(LINE + "|The setting \\S+\\.\\S+ .+", () -> Content.check(scenario, REGISTRY))
                            && starts(home, scenario));
        }
        fuzz.finish();
    }

    /** The rules read a table's cells only when they are installed, so each is tried in a drill that may use it. */
    @Test
    void tables() throws IOException {
        Fuzz fuzz = new Fuzz("tables", 5000);
        SortedMap<String, String> battle =
                Content.bundle(SmallBattle.writtenIn(folder).toString()).texts();
        SortedMap<String, List<String>> users = new TreeMap<>();
        Content.drills().values().forEach(drill -> {
            Set<String> rules = new TreeSet<>(List.of(drill.split("\\s+")));
            REGISTRY.rules().stream()
                    .filter(rule -> rule.kind() != RuleInfo.Kind.OPTION && rule.kind() != RuleInfo.Kind.SEQUENCE)
                    .forEach(rule -> rules.add(rule.id()));
            rules.retainAll(REGISTRY.rules().stream().map(RuleInfo::id).toList());
            REGISTRY.tables(rules)
                    .forEach(id ->
                            users.computeIfAbsent(id, any -> new ArrayList<>()).add(drill));
        });
        while (fuzz.wantsMore()) {
            String id = fuzz.mutator.oneOf(List.copyOf(users.keySet()));
            String drill = fuzz.mutator.oneOf(Objects.requireNonNull(users.get(id)));
            String text = fuzz.mutator.text(
                    Files.readString(ROOT.resolve("tables/" + id + ".csv")).replaceAll("(?m)^#.*\n", ""));
            fuzz.attempt(
                    text,
                    () -> passes(LINE + "|\\S+\\.csv: (row|column) .+", () -> {
                        SortedMap<String, String> texts = new TreeMap<>(battle);
                        assertThat(texts.put(
                                        "table:" + id + "/" + id + ".csv",
                                        decoded(text).text()))
                                .isNotNull();
                        new DrillRunner(
                                        REGISTRY,
                                        ScenarioBundle.of(texts).scenario().tables())
                                .run(drill, "drill");
                    }));
        }
        fuzz.finish();
    }

    /** Whether some reading ends well. If not, each problem must have a form. */
    static boolean passes(String form, Runnable reading) {
        try {
            reading.run();
            return true;
        } catch (BadInput refusal) {
            assertThat(refusal.problems())
                    .isNotEmpty()
                    .allMatch(Pattern.compile(form, Pattern.DOTALL).asMatchPredicate());
            return false;
        }
    }

    private static boolean starts(Home home, Path scenario) throws IOException {
        Path save = scenario.resolveSibling("game.vedette");
        Files.deleteIfExists(save);
        try (Game game = home.start(
                new NewGame(scenario.toString(), List.of(), List.of(), Map.of(), Optional.of(Fuzz.SEED)), save)) {
            assertThat(game.seatsHeld().stream().map(seat -> game.seat(seat).view()))
                    .isNotEmpty();
        }
        return true;
    }

    private static void fuzz(String name, int inputs, List<String> good, Consumer<TextFile> reader) throws IOException {
        Fuzz fuzz = new Fuzz(name, inputs);
        while (fuzz.wantsMore()) {
            String text = fuzz.mutator.text(fuzz.mutator.oneOf(good));
            fuzz.attempt(text, () -> passes(LINE, () -> reader.accept(decoded(text))));
        }
        fuzz.finish();
    }

    private static TextFile decoded(String text) {
        return TextFile.decode(text.getBytes(StandardCharsets.UTF_8), "file");
    }

    private static List<String> shipped(String folder, String glob) throws IOException {
        SortedMap<Path, String> texts = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(ROOT.resolve(folder), glob)) {
            for (Path file : files) {
                texts.put(file, Files.readString(file).replaceAll("(?m)^#.*\n", ""));
            }
        }
        return List.copyOf(texts.values());
    }
}
