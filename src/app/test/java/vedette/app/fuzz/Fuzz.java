package vedette.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.ThrowingSupplier;

/** One run of mutated inputs through a parser. {@code -Dseed=N} and {@code -Dinputs=N} give another. */
public final class Fuzz {
    public static final long SEED = Long.getLong("seed", 1);

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final int LONGEST_SHOWN = 300;
    private static final int FAIR_PERCENT = 5;

    public final Mutator mutator = new Mutator(SEED);

    private final String name;
    private final int inputs;
    private final Map<String, AssertionError> faults = new LinkedHashMap<>();
    private int tried;
    private int accepted;
    private int refused;

    public Fuzz(String name, int usualInputs) {
        this.name = name;
        inputs = Integer.getInteger("inputs", usualInputs);
    }

    public boolean wantsMore() {
        return tried < inputs;
    }

    /** A trial says whether its input was accepted. Whatever it throws fails the run, once for each place that throws. */
    public void attempt(String input, ThrowingSupplier<Boolean> trial) throws IOException {
        tried++;
        try {
            boolean taken = assertTimeoutPreemptively(PATIENCE, trial);
            accepted += taken ? 1 : 0;
            refused += taken ? 0 : 1;
        } catch (Exception | AssertionError | StackOverflowError fault) {
            String place = fault.getClass().getSimpleName() + " at "
                    + Stream.of(fault.getStackTrace())
                            .filter(frame -> frame.getClassName().startsWith("vedette."))
                            .limit(4)
                            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                            .toList();
            String cause = String.valueOf(fault.getMessage()).replaceAll("\\s+", " ");
            if (!faults.containsKey(place)) {
                String report = name + ", seed " + SEED + ", input " + tried + ": " + shown(input) + "\n  " + place
                        + ": " + cause.substring(0, Math.min(LONGEST_SHOWN, cause.length()));
                System.out.println(report);
                faults.put(place, new AssertionError(report, fault));
            }
        }
    }

    /** A run that seldom passes the parser, or seldom troubles it, proves nothing. */
    public void finish() {
        String summary = String.format(
                Locale.ROOT, "%s, seed %d: %d inputs, %d accepted, %d refused", name, SEED, tried, accepted, refused);
        System.out.println(summary);
        if (!faults.isEmpty()) {
            AssertionError all = new AssertionError(summary + ", and the rest failed");
            faults.values().forEach(all::addSuppressed);
            throw all;
        }
        assertThat(Math.min(accepted, refused) * 100L).as(summary).isGreaterThan((long) FAIR_PERCENT * tried);
    }

    private String shown(String input) throws IOException {
        if (input.length() <= LONGEST_SHOWN) {
            return Mutator.written(input);
        }
        Path kept =
                Files.createDirectories(Path.of("target", "fuzz")).resolve(name + "-" + SEED + "-" + tried + ".txt");
        return "see " + Files.write(kept, input.getBytes(StandardCharsets.UTF_8));
    }
}
