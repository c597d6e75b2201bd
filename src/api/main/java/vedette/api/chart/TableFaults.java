package vedette.api.chart;

import java.util.LinkedHashSet;
import java.util.Set;
import vedette.api.BadInput;
import vedette.api.scenario.Table;

/** Gathers what is wrong with some tables, so that all of it is reported at once. */
public final class TableFaults {

    private static final int MOST_SHOWN = 100;

    private final Set<String> found = new LinkedHashSet<>();

    /** Reads one part, and notes its fault if it has one. */
    public void reading(Runnable part) {
        try {
            part.run();
        } catch (BadInput fault) {
            found.addAll(fault.problems());
        }
    }

    public void add(Table table, String cause) {
        found.add(table.source() + ": " + cause);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new BadInput(found.stream().limit(MOST_SHOWN).toList());
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }
}
