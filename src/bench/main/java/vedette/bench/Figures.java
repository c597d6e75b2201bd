package vedette.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a benchmark's own process hands in what it measured: a line of its output for each figure. */
final class Figures {
    private static final String MARK = "= ";

    private Figures() {}

    static void tell(String name, double value) {
        System.out.println(MARK + name + " " + value);
    }

    /** Runs a program to its end, passing its output on, and gives the figures in it. */
    static Map<String, Double> from(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        Map<String, Double> figures = new LinkedHashMap<>();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            output.lines().forEach(line -> {
                System.out.println(line);
                if (line.startsWith(MARK)) {
                    String[] words = line.split(" ", 3);
                    figures.put(words[1], Double.valueOf(words[2]));
                }
            });
        }
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " failed");
        }
        return figures;
    }

    static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    static double quantile(Collection<Double> values, double share) {
        return values.stream()
                .sorted()
                .skip(Math.round(share * (values.size() - 1)))
                .findFirst()
                .orElseThrow();
    }
}
