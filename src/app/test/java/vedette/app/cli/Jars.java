package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.pcollections.TreePMap;
import vedette.api.map.Hex;
import vedette.brigade.extension.Brigade;
import vedette.engine.rule.RuleModule;

/** Builds plug-ins as the manual tells a player to: with javac and jar, and only our modules on the module path. */
final class Jars {
    static final Path EXAMPLE = Path.of(System.getProperty("vedette.root"), "docs", "examples", "first-volley");

    private Jars() {}

    /** Compiles every source under a folder, and gives the compiler's complaints. */
    static String compile(Path sources, Path classes) throws IOException, URISyntaxException {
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
                "-proc:none",
                "--class-path",
                classes.toString(),
                "--module-path",
                String.join(File.pathSeparator, modules),
                "--add-modules",
                "vedette.brigade"));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        return run("javac", arguments.toArray(String[]::new));
    }

    static void example(Path classes, Path jar) throws IOException, URISyntaxException {
        assertThat(compile(EXAMPLE, classes)).isEmpty();
        assertThat(run(
                        "jar",
                        "--create",
                        "--file",
                        jar.toString(),
                        "-C",
                        classes.toString(),
                        ".",
                        "-C",
                        EXAMPLE.toString(),
                        "rules"))
                .isEmpty();
    }

    /** A jar that is no module, and declares one of the classes in a folder. */
    static void plain(Path classes, String provider, Path jar) throws IOException {
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve(RuleModule.class.getName()),
                "# Mine\r\n" + provider + "\r\n");
        assertThat(run("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), "."))
                .isEmpty();
    }

    private static String run(String tool, String... arguments) {
        StringWriter complaints = new StringWriter();
        PrintWriter out = new PrintWriter(complaints, true);
        ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments);
        return complaints.toString();
    }
}
