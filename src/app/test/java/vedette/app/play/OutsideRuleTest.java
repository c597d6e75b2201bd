package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;
import vedette.api.map.Hex;
import vedette.app.drill.DrillResult;
import vedette.app.drill.DrillRunner;
import vedette.brigade.extension.Brigade;
import vedette.engine.referee.Registry;
import vedette.engine.rule.RuleModule;
import vedette.host.content.Content;

/** The manual's house rule compiles as a module of its own, against what we export to everyone, and plays. */
class OutsideRuleTest {
    private static final Path EXAMPLE = Path.of(System.getProperty("vedette.root"), "docs", "examples", "first-volley");

    @TempDir
    Path classes;

    @Test
    void theExampleCompilesAndPassesItsDrill() throws Exception {
        assertThat(compile(EXAMPLE)).isEmpty();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            List<RuleModule> rules = new ArrayList<>();
            ServiceLoader.load(RuleModule.class).forEach(rules::add);
            String provider = ModuleFinder.of(classes)
                    .findAll()
                    .iterator()
                    .next()
                    .descriptor()
                    .provides()
                    .iterator()
                    .next()
                    .providers()
                    .get(0);
            rules.add((RuleModule) loader.loadClass(provider).getConstructor().newInstance());
            DrillResult result = new DrillRunner(new Registry(rules), Content.tables())
                    .run(Files.readString(EXAMPLE.resolve("first-volley.drill")), "first-volley");

            assertThat(result.failures()).isEmpty();
        }
    }

    @Test
    void aPlugInCannotReachTheReferee(@TempDir Path sources) throws Exception {
        Files.writeString(sources.resolve("module-info.java"), "module nosy { requires vedette.brigade; }");
        Files.writeString(
                sources.resolve("Nosy.java"), "package nosy; class Nosy { vedette.engine.journal.GameState state; }");

        assertThat(compile(sources)).contains("vedette.engine.journal is not visible");
    }

    /** The compiler's complaints. */
    private String compile(Path folder) throws IOException, URISyntaxException {
        List<String> modules = new ArrayList<>();
        for (Class<?> member : List.of(Hex.class, RuleModule.class, Brigade.class, TreePMap.class, NullMarked.class)) {
            modules.add(Path.of(member.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        List<String> arguments = new ArrayList<>(List.of(
                "-d",
                classes.toString(),
                "-encoding",
                "UTF-8",
                "--module-path",
                String.join(File.pathSeparator, modules)));
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        StringWriter complaints = new StringWriter();
        PrintWriter out = new PrintWriter(complaints, true);
        ToolProvider.findFirst("javac").orElseThrow().run(out, out, arguments.toArray(String[]::new));
        return complaints.toString();
    }
}
