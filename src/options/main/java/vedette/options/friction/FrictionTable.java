package vedette.options.friction;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Table;

/** The fate of a message, by two dice read from 11 to 66. */
final class FrictionTable {
    private static final int FACES = 6;
    private final Map<Integer, MessageFate> fates = new HashMap<>();

    FrictionTable(Table table) {
        List<Integer> rolls = IntStream.range(0, FACES * FACES)
                .mapToObj(pair -> 10 * (pair / FACES + 1) + pair % FACES + 1)
                .toList();
        TableFaults.readEach(rolls, roll -> fates.put(roll, read(table, Span.rowFor(table, roll))));
    }

    private static MessageFate read(Table table, String row) {
        return Names.constant(MessageFate.class, table.cell(row, "Result"))
                .orElseThrow(() -> table.badCell(
                        row,
                        "Result",
                        "one of "
                                + Stream.of(MessageFate.values())
                                        .map(Names::words)
                                        .collect(Collectors.joining(", "))));
    }

    MessageFate fate(int roll) {
        return Objects.requireNonNull(fates.get(roll));
    }
}
