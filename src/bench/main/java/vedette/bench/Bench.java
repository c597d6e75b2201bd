package vedette.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import vedette.api.Names;

/** Runs every benchmark, each in a process of its own, and writes the ratios and the figures to bench.json. */
public final class Bench {
    private static final String SMALL_HEAP = "-Xmx256m";
    private static final int SIM_GAMES = 20;

    private Bench() {}

    /** It takes the checkout's folder, and the minutes for which to watch memory. */
    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        Path root = Path.of(arguments[0]).toAbsolutePath().normalize();
        System.setProperty(
                Saves.FOLDER,
                Files.createDirectories(root.resolve("target/bench")).toString());
        Map<String, Double> figures = new LinkedHashMap<>(Figures.from(java(List.of(SMALL_HEAP), WholeBattle.class)));
        figures.putAll(Figures.from(java(List.of(GeneralBench.HEAP), GeneralBench.class)));
        figures.putAll(Figures.from(java(List.of(), HostBench.class)));
        figures.putAll(micro());
        figures.putAll(Figures.from(java(List.of(), ReleaseComparison.class, root.toString())));
        figures.put("gamesAMinute", gamesAMinute());
        figures.putAll(Figures.from(onScreen(java(ScreenBench.OPTIONS, ScreenBench.class))));
        figures.putAll(Figures.from(onScreen(java(List.of(), StartBench.class, root.toString()))));
        figures.putAll(Figures.from(
                onScreen(java(List.of(SMALL_HEAP, "-Djavafx.animation.pulse=10"), MemorySoak.class, arguments[1]))));

        Map<String, Object> report = new LinkedHashMap<>();
        report.put("sight", ratio(figures, "hexameterFieldOfViewMs", "fieldOfViewMs"));
        report.put("pan", ratio(figures, "canvasMs", "panMs"));
        report.put("start", ratio(figures, "startMs", "emptyWindowMs"));
        report.put("commands", ratio(figures, "commandsASecond", "releasedCommandsASecond"));
        report.put("lateCommand", ratio(figures, "commandLateMs", "commandEarlyMs"));
        report.put("lateOpen", ratio(figures, "readFinishedMs", "readNewMs"));
        figures.replaceAll((name, value) -> rounded(value));
        report.put("figures", figures);
        String json = new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(report);
        Files.writeString(root.resolve("target/bench.json"), json + "\n");
        System.out.println(json);
    }

    private static Map<String, Double> micro() throws RunnerException {
        Map<String, Double> figures = new LinkedHashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgs("-D" + Saves.FOLDER + "=" + Saves.folder())
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (RunResult result : new Runner(options.build()).run()) {
            String moment = Objects.requireNonNullElse(result.getParams().getParam("moment"), "");
            figures.put(
                    result.getPrimaryResult().getLabel() + Names.capitalised(moment.toLowerCase(Locale.ROOT)) + "Ms",
                    result.getPrimaryResult().getScore());
        }
        return figures;
    }

    private static double gamesAMinute() throws IOException, InterruptedException {
        long start = System.nanoTime();
        Figures.from(java(
                List.of(),
                vedette.app.Main.class,
                "sim",
                "gettysburg-mcpherson",
                "--players",
                "easy",
                "--games",
                Integer.toString(SIM_GAMES)));
        return SIM_GAMES * 60_000 / Figures.millisSince(start);
    }

    static List<String> java(List<String> options, Class<?> program, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-D" + Saves.FOLDER + "=" + Saves.folder(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(program.getName());
        command.addAll(List.of(arguments));
        return command;
    }

    /** With no display, Linux has Xvfb make one. */
    private static List<String> onScreen(List<String> command) {
        boolean blind = System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null;
        return blind
                ? Stream.concat(Stream.of("xvfb-run", "-a", "-s", "-screen 0 1920x1200x24"), command.stream())
                        .toList()
                : command;
    }

    private static double ratio(Map<String, Double> figures, String over, String under) {
        return rounded(
                Objects.requireNonNull(figures.get(over), over) / Objects.requireNonNull(figures.get(under), under));
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(3)).doubleValue();
    }
}
