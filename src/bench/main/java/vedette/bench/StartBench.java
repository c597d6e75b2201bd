package vedette.bench;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the packaged app, and an empty window packaged alike, from launch until the screen shows them. */
final class StartBench {

    private static final int ROUNDS = 7;
    private static final int INSET = 60;
    private static final int BUTTON_HEIGHT = 30;
    private static final int PATIENCE_MILLIS = 60_000;

    private StartBench() {}

    public static void main(String[] arguments) throws IOException, AWTException, InterruptedException {
        Path root = Path.of(arguments[0]);
        Path ours = launcher(root.resolve("target/installer"), "Vedette");
        Path empty = packEmptyWindow(root);
        Robot eye = new Robot();

        List<Double> screens = new ArrayList<>();
        List<Double> baselines = new ArrayList<>();
        List<Double> buttons = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            screens.add(time(ours, eye, () -> showsScreen(eye)));
            buttons.add(time(ours, eye, () -> showsScreen(eye) && showsBeginButton(eye)));
            baselines.add(time(empty, eye, () -> showsScreen(eye)));
        }

        Figures.tell("startMs", Figures.quantile(screens, 0.5));
        Figures.tell("beginButtonMs", Figures.quantile(buttons, 0.5));
        Figures.tell("emptyWindowMs", Figures.quantile(baselines, 0.5));
        System.exit(0);
    }

    private static double time(Path program, Robot eye, BooleanSupplier shown)
            throws IOException, InterruptedException {
        while (showsScreen(eye)) {
            Thread.sleep(100);
        }
        ProcessBuilder launch = new ProcessBuilder(program.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        launch.environment()
                .put("VEDETTE_HOME", Saves.folder().resolve("new home").toString());
        long start = System.nanoTime();
        Process process = launch.start();
        try {
            while (!shown.getAsBoolean()) {
                if (!process.isAlive() || Figures.millisSince(start) > PATIENCE_MILLIS) {
                    throw new IOException(program + " showed no screen");
                }
                Thread.sleep(20);
            }
            return Figures.millisSince(start);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** Looks along a line across the middle of the screen for a stretch of the start screen's colour. */
    private static boolean showsScreen(Robot eye) {
        java.awt.Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        BufferedImage line = eye.createScreenCapture(new Rectangle(0, screen.height / 2, screen.width, 1));
        int wanted = Color.decode(EmptyWindow.COLOUR).getRGB();
        return IntStream.range(0, screen.width)
                        .filter(x -> line.getRGB(x, 0) == wanted)
                        .count()
                > 20;
    }

    /** Looks down the pane that has the screen's colour, near its right edge, for a dark button at its foot. */
    private static boolean showsBeginButton(Robot eye) {
        java.awt.Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        int middle = screen.height / 2;
        int paper = Color.decode(EmptyWindow.COLOUR).getRGB();
        BufferedImage across = eye.createScreenCapture(new Rectangle(0, middle, screen.width, 1));
        int edge = IntStream.range(0, screen.width)
                .filter(x -> across.getRGB(x, 0) == paper)
                .max()
                .orElse(INSET);
        BufferedImage down = eye.createScreenCapture(new Rectangle(edge - INSET, middle, 1, middle));
        int[] pane = IntStream.range(0, middle)
                .filter(y -> down.getRGB(0, y) == paper)
                .toArray();
        return pane.length > 0 && pane[pane.length - 1] - pane[0] + 1 - pane.length > BUTTON_HEIGHT;
    }

    private static Path packEmptyWindow(Path root) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(Saves.folder(), "empty");
        Path input = Files.createDirectory(folder.resolve("input"));
        run(
                "jar",
                "-cf",
                input.resolve("empty.jar").toString(),
                "-C",
                root.resolve("src/bench/target/classes").toString(),
                "vedette/bench/EmptyWindow.class");
        run(
                "jpackage",
                "--type",
                "app-image",
                "--name",
                "Empty",
                "--dest",
                folder.toString(),
                "--input",
                input.toString(),
                "--main-jar",
                "empty.jar",
                "--main-class",
                EmptyWindow.class.getName(),
                "--runtime-image",
                root.resolve("src/installer/target/runtime").toString(),
                "@" + root.resolve("src/installer/java-options.txt"));
        // The app's archive of classes suits only its own start, so the empty window is given one that suits it.
        try (Stream<Path> files = Files.walk(folder)) {
            Path archive = files.filter(file -> file.endsWith("classes.jsa"))
                    .findFirst()
                    .orElseThrow();
            archive.toFile().setWritable(true);
            Figures.from(List.of(
                    root.resolve("src/installer/target/runtime/bin/java").toString(),
                    "-Xshare:dump",
                    "-Xlog:disable",
                    "-XX:SharedClassListFile=" + root.resolve("src/installer/target/classes.txt"),
                    "-XX:SharedArchiveFile=" + archive));
        }
        return launcher(folder, "Empty");
    }

    private static void run(String tool, String... arguments) throws IOException {
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments) != 0) {
            throw new IOException(tool + " failed");
        }
    }

    private static Path launcher(Path folder, String name) {
        return Stream.of(name + "/bin/" + name, name + "/" + name + ".exe", name + ".app/Contents/MacOS/" + name)
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
    }
}
