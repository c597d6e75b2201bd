package vedette.api.chart;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.scenario.Table;

/** Gathers what is wrong with some tables, so that all of it is reported at once. */
public final class TableFaults {

    private static final int MOST_SHOWN = 100;

    private final Set<BadInput.Problem> found = new LinkedHashSet<>();

    /** Reads one part, and notes its fault if it has one. */
    public void reading(Runnable part) {
        try {
            part.run();
        } catch (BadInput fault) {
            found.addAll(fault.located());
        }
    }

    /** Reads each of several parts, and then throws the faults of all. */
    public static <T> void readEach(Iterable<T> parts, Consumer<T> reader) {
        TableFaults faults = new TableFaults();
        parts.forEach(part -> faults.reading(() -> reader.accept(part)));
        faults.throwIfAny();
    }

    /** What each part reads as; or the faults of all. */
    public static <T, R> List<R> readAll(Stream<T> parts, Function<T, R> reader) {
        List<R> read = new ArrayList<>();
        readEach(parts.toList(), part -> read.add(reader.apply(part)));
        return List.copyOf(read);
    }

    public void add(Table table, String cause) {
        found.add(new BadInput.Problem(table.source(), 0, cause));
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw BadInput.of(found.stream().limit(MOST_SHOWN).toList());
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }
}
