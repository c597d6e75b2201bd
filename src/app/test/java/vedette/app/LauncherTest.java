package vedette.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The bash launcher, in a checkout of its own, with stand-ins for Java and Maven that say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final List<String> TOOLS = List.of(
            "bash",
            "cat",
            "cksum",
            "dirname",
            "find",
            "grep",
            "head",
            "mkdir",
            "mktemp",
            "mv",
            "readlink",
            "rm",
            "sleep",
            "sort",
            "tar",
            "tr");

    private static final String SHORT_COMMANDS = "src/installer/short-commands.txt";

    private Path folder;
    private Path checkout;
    private Path bin;

    private record Run(int status, String out, String err) {}

    @BeforeEach
    void layOut(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        checkout = Files.createDirectories(folder.resolve("my checkout"));
        bin = Files.createDirectories(folder.resolve("bin"));
        Path root = Path.of(System.getProperty("vedette.root"));
        script(checkout.resolve("vedette"), Files.readString(root.resolve("vedette")));
        Files.createDirectories(checkout.resolve(SHORT_COMMANDS).getParent());
        Files.copy(root.resolve(SHORT_COMMANDS), checkout.resolve(SHORT_COMMANDS));
        Files.writeString(checkout.resolve("pom.xml"), "<project/>");
        Files.writeString(Files.createDirectories(checkout.resolve("maps")).resolve("a b.map"), "size: 1 x 1");
        Files.createSymbolicLink(bin.resolve("vedette"), Path.of("../my checkout/vedette"));
        for (String tool : TOOLS) {
            Path found = Stream.of(System.getenv("PATH").split(":"))
                    .map(place -> Path.of(place, tool))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow();
            Files.createSymbolicLink(bin.resolve(tool), found);
        }
        java("17.0.9");
        maven("sleep 0.2; mkdir -p src/app/target/modules");
    }

    @Test
    void itPassesArgumentsAndStatusThroughALinkAndPrintsNothingOfItsOwn() throws Exception {
        Run run = run("do", "move Archer 1812", "");
        assertThat(run.status()).isEqualTo(7);
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .startsWith(folder + "|")
                .contains("--module-path|" + checkout + "/target/launcher/")
                .endsWith("vedette.app.Main|do|move Archer 1812||")
                .doesNotContain("native-access");
        java("25");
        assertThat(run().out()).contains("--enable-native-access=javafx.graphics");
    }

    @Test
    void itBuildsAgainOnlyWhenAFileHasChangedOrGone() throws Exception {
        run();
        run();
        assertThat(builds()).isEqualTo(1);
        Files.writeString(checkout.resolve("maps/a b.map"), "size: 2 x 2");
        run();
        assertThat(builds()).isEqualTo(2);
        Files.writeString(checkout.resolve("maps/.DS_Store"), "the Finder's");
        run();
        assertThat(builds()).isEqualTo(2);
        Files.delete(checkout.resolve("maps/a b.map"));
        run();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void itSharesClassesWhereThisJavaCanAndOtherwiseGoesWithout() throws Exception {
        assertThat(run().out()).contains("vedette.app.Main").doesNotContain("Archive");

        script(
                bin.resolve("java"),
                Files.readString(bin.resolve("java"))
                        .replace("2024-01-16", "(mixed mode, sharing)")
                        .replace(
                                "printf",
                                "for a; do case $a in *AtExit=*) echo classes >\"${a#*=}\";; esac; done; printf"));

        assertThat(run().out())
                .as("Java cannot archive from a path with a space")
                .doesNotContain("Archive");
        Files.move(checkout, folder.resolve("plain"));
        Files.delete(bin.resolve("vedette"));
        Files.createSymbolicLink(bin.resolve("vedette"), Path.of("../plain/vedette"));
        assertThat(run().out()).contains("ArchiveClassesAtExit");
        assertThat(run().out()).containsPattern("SharedArchiveFile=[^|]*\\.jsa\\|");
    }

    @Test
    void twoThatStartAtOnceShareOneBuild() throws Exception {
        Process first = start();
        assertThat(run().status()).isEqualTo(7);
        assertThat(first.waitFor()).isEqualTo(7);
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void aLockThatAKilledBuildLeftStopsNobody() throws Exception {
        Files.writeString(
                Files.createDirectories(checkout.resolve("target/launcher")).resolve("lock"), "");
        assertThat(run().status()).isEqualTo(7);
    }

    @Test
    void itSaysWhatIsMissing() throws Exception {
        maven("echo '[ERROR] No compiler is provided'; exit 1");
        assertMissing("No compiler is provided");
        Files.delete(bin.resolve("mvn"));
        assertMissing("needs Maven");
        java("1.8.0_292");
        assertMissing("found Java 8");
        Files.delete(bin.resolve("java"));
        assertMissing("found no Java");
    }

    private void assertMissing(String what) throws Exception {
        Run run = run("rules");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(what);
    }

    private void java(String version) throws IOException {
        script(bin.resolve("java"), """
                #!/bin/sh
                if [ "$1" = -version ]; then echo 'openjdk version "%s" 2024-01-16' >&2; exit; fi
                printf '%%s|' "$(pwd -P)" "$@"
                exit 7
                """.formatted(version));
    }

    private void maven(String deed) throws IOException {
        script(bin.resolve("mvn"), "#!/bin/sh\necho chatter\necho built >>'" + folder + "/builds'\n" + deed + "\n");
    }

    private int builds() throws IOException {
        return Files.readAllLines(folder.resolve("builds")).size();
    }

    private static void script(Path file, String text) throws IOException {
        Files.setPosixFilePermissions(Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(bin.resolve("vedette").toString()), Stream.of(arguments))
                        .toList());
        builder.environment().clear();
        builder.environment().put("PATH", bin.toString());
        return builder.directory(folder.toFile()).start();
    }

    private Run run(String... arguments) throws IOException, InterruptedException {
        Process process = start(arguments);
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
