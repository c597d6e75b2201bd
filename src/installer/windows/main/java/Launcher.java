import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The part of vedette.cmd that a batch file does badly. Run in the checkout, it builds Vedette if need be, and prints
 * the variables that vedette.cmd is to set. They are in ASCII, which every code page reads alike.
 */
@SuppressWarnings("DefaultPackage")
public final class Launcher {
    private static final Path SOURCE = Path.of("src/installer/windows/main/java/Launcher.java");
    private static final Path BUILDS = Path.of("target/launcher");
    private static final Path COMPILED_FROM = BUILDS.resolve("Launcher.txt");
    private static final List<String> ROOT_SOURCES =
            List.of("pom.xml", ".mvn", "maps", "oob", "counters", "tables", "drills", "docs/rules");
    private static final Set<String> LITTER = Set.of(".ds_store", "thumbs.db", "desktop.ini");
    private static final Duration KEPT_FOR = Duration.ofDays(3);

    /** These are over before the optimising compiler would pay for itself. */
    private static final Path SHORT_COMMANDS = Path.of("src/installer/short-commands.txt");

    private Launcher() {}

    /** Takes "source" when run from its source. A compiled copy that is out of date prints nothing. */
    public static void main(String[] arguments) throws InterruptedException {
        try {
            if (arguments.length > 0) {
                keepCompiled();
            } else if (!Files.exists(COMPILED_FROM) || Files.mismatch(SOURCE, COMPILED_FROM) >= 0) {
                return;
            }
            requireSpellableFolder();
            SortedMap<Path, String> sources = sources();
            Path build = BUILDS.resolve(checksum(sources.toString()));
            if (!Files.isDirectory(build)) {
                buildOnce(sources.keySet(), build);
            }
            describe(build, Objects.toString(System.getenv("vedette_command"), ""));
        } catch (IOException | UncheckedIOException failure) {
            fail("Vedette must be built before it can run, but a file could not be read or written: " + failure);
        } catch (IllegalStateException failure) {
            fail(failure.getMessage());
        }
    }

    private static void fail(String message) {
        System.err.println(message);
        System.out.println("vedette_outcome=failed");
    }

    /** Compiling takes a second, which no later run need spend. */
    private static void keepCompiled() throws IOException {
        Path work = Files.createTempDirectory(Files.createDirectories(BUILDS), "build.");
        try {
            ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
            String[] line = {"--release", "17", "-XDstringConcat=inline", "-d", work.toString(), SOURCE.toString()};
            if (javac.run(System.err, System.err, line) == 0) {
                Files.move(work.resolve("Launcher.class"), BUILDS.resolve("Launcher.class"), ATOMIC_MOVE);
                Files.copy(SOURCE, COMPILED_FROM, REPLACE_EXISTING);
            }
        } catch (IOException inUse) {
            // Another launcher has it open. The next run tries again.
        } finally {
            delete(work.toFile());
        }
    }

    /** Java on Windows reads its arguments in the system's code page, and other letters as question marks. */
    private static void requireSpellableFolder() {
        String checkout = System.getProperty("user.dir");
        if (!Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(checkout)) {
            throw new IllegalStateException("Java cannot start from " + checkout
                    + ", whose name has letters outside this system's code page. Move or rename the folder.");
        }
    }

    /** Each source's size and time. Reading them all would set a virus scanner to work at every start. */
    private static SortedMap<Path, String> sources() throws IOException {
        List<Path> roots = new ArrayList<>(ROOT_SOURCES.stream().map(Path::of).toList());
        try (Stream<Path> modules = Files.list(Path.of("src"))) {
            modules.forEach(module -> roots.addAll(List.of(module.resolve("pom.xml"), module.resolve("main"))));
        }
        SortedMap<Path, String> sources = new TreeMap<>();
        for (Path root : roots.stream().filter(Files::exists).toList()) {
            // Windows gives the attributes with the listing, so they are noted as they pass, and no file is opened.
            BiPredicate<Path, BasicFileAttributes> note = (file, about) -> {
                if (!about.isDirectory() && !isLitter(file)) {
                    sources.put(
                            file, about.size() + " " + about.lastModifiedTime().toMillis());
                }
                return false;
            };
            try (Stream<Path> walk = Files.find(root, Integer.MAX_VALUE, note)) {
                walk.forEach(unused -> {});
            }
        }
        return sources;
    }

    private static boolean isLitter(Path file) {
        return LITTER.contains(file.getFileName().toString().toLowerCase(Locale.ROOT));
    }

    private static String checksum(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return Long.toHexString(sum.getValue());
    }

    /** The system frees the lock when its holder ends, however it ends. */
    private static void buildOnce(Set<Path> sources, Path build) throws IOException, InterruptedException {
        try (FileChannel lock = FileChannel.open(BUILDS.resolve("lock.txt"), CREATE, WRITE)) {
            if (lock.tryLock() == null) {
                System.err.println("Waiting for another build of Vedette.");
                lock.lock();
            }
            if (!Files.isDirectory(build)) {
                build(sources, build);
                deleteOldBuilds(build);
            }
        }
    }

    /** Builds a copy, so that it neither disturbs nor trusts what Maven or an IDE left in the checkout. */
    private static void build(Set<Path> sources, Path build) throws IOException, InterruptedException {
        if (!hasMaven()) {
            throw new IllegalStateException(
                    "Vedette must be built before it can run, which needs Maven. Install it, so that mvn is on the PATH.");
        }
        Path work = Files.createTempDirectory(BUILDS, "build.");
        try {
            for (Path source : sources) {
                Files.createDirectories(work.resolve(source).getParent());
                Files.copy(source, work.resolve(source));
            }
            runMaven(work);
            publish(work.resolve("src/app/target/modules"), build);
        } finally {
            delete(work.toFile());
        }
    }

    private static boolean hasMaven() {
        return Stream.of(Objects.toString(System.getenv("PATH"), "")
                        .replace("\"", "")
                        .split(";"))
                .flatMap(folder -> Stream.of("mvn.cmd", "mvn.bat", "mvn.exe").map(name -> new File(folder, name)))
                .anyMatch(File::isFile);
    }

    private static void runMaven(Path work) throws IOException, InterruptedException {
        Path log = BUILDS.resolve("build.log");
        ProcessBuilder command = new ProcessBuilder(
                        "cmd.exe", "/d", "/c", "mvn", "-B", "-q", "-Plauncher", "-Dmaven.test.skip=true", "package")
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (theirs, ours) -> ours + " " + theirs);
        System.err.print("Building Vedette. The first time takes a few minutes.");
        Process maven = command.start();
        maven.getOutputStream().close();
        while (!maven.waitFor(5, TimeUnit.SECONDS)) {
            System.err.print('.');
        }
        System.err.println();
        if (maven.exitValue() != 0) {
            List<String> report = new String(Files.readAllBytes(log), Charset.defaultCharset())
                    .lines()
                    .toList();
            String cause = Stream.concat(
                            report.stream().filter(line -> line.matches(".*ERROR.*[a-z].*")), report.stream())
                    .findFirst()
                    .orElse("");
            throw new IllegalStateException("Vedette could not be built. Maven's report is in " + log.toRealPath() + "."
                    + System.lineSeparator() + cause);
        }
    }

    /** A virus scanner holds new jars open for a moment, and until then their folder cannot be renamed. */
    private static void publish(Path modules, Path build) throws IOException, InterruptedException {
        for (int tries = 0; tries < 40; tries++) {
            if (modules.toFile().renameTo(build.toFile())) {
                return;
            }
            Thread.sleep(250);
        }
        Files.move(modules, build);
    }

    /** A window may still be running from an earlier build. Windows then refuses the rename, and it stays whole. */
    private static void deleteOldBuilds(Path current) throws IOException {
        long limit = System.currentTimeMillis() - KEPT_FOR.toMillis();
        try (Stream<Path> listing = Files.list(BUILDS)) {
            for (Path build : listing.filter(Files::isDirectory).toList()) {
                File aside = new File(build + ".old");
                if (!build.equals(current)
                        && build.toFile().lastModified() < limit
                        && build.toFile().renameTo(aside)) {
                    delete(aside);
                }
            }
        }
    }

    /** Deletes what it can: the rest goes with a later build. */
    private static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) {
            Stream.of(inside).forEach(Launcher::delete);
        }
        // Java makes its class archives read-only.
        file.setWritable(true);
        file.delete();
    }

    private static void describe(Path build, String command) throws IOException {
        String options = "-XX:-UsePerfData -Xlog:disable -Xlog:all=error,cds*=off:stderr";
        if (Runtime.version().feature() >= 24) {
            options += " --enable-native-access=javafx.graphics --sun-misc-unsafe-memory-access=allow";
        }
        if (List.of(Files.readString(SHORT_COMMANDS).strip().split(" ")).contains(command)) {
            options += " -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
            shareClasses(build, command);
        } else if (command.isEmpty() || command.contains(".")) {
            shareClasses(build, "window");
        }
        System.out.println("vedette_options=" + options);
        System.out.println("vedette_build=" + build);
        System.out.println("vedette_outcome=ready");
    }

    /** The first run of each kind leaves its classes laid out ready, in a draft that is renamed once it has ended. */
    private static void shareClasses(Path build, String kind) throws IOException {
        if (!isPlain(System.getenv("vedette_root"))) {
            return;
        }
        Path archive = build.resolve(
                checksum(Runtime.version() + System.getProperty("java.home") + build.toAbsolutePath() + kind) + ".jsa");
        if (archive.toFile().length() > 0) {
            System.out.println("vedette_archive=" + archive);
        } else if (Files.isWritable(build) && System.getProperty("java.vm.info").contains("sharing")) {
            System.out.println("vedette_archive=" + archive);
            System.out.println("vedette_draft=" + archive + "." + System.nanoTime());
        }
    }

    /**
     * Java 17 cannot share classes from any other folder. A space in its name aborts the dump, and a short name or a
     * link stops a later run with a "sealing violation".
     */
    private static boolean isPlain(String folder) throws IOException {
        return folder.matches("[A-Z]:[\\w\\\\.-]+")
                && folder.equals(Path.of(folder).toRealPath() + "\\");
    }
}
