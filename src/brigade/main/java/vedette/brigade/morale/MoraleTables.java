package vedette.brigade.morale;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.army.MoraleRating;
import vedette.api.chart.Span;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.engine.rule.Policy;

/** The morale, straggler and recovery tables. */
final class MoraleTables {
    static final Policy<MoraleTables> POLICY = new Policy<>("morale-tables");

    private static final int FACES = 6;

    private final List<String> rowLabels = new ArrayList<>();
    private final List<Map<Integer, MoraleResult>> ladder = new ArrayList<>();
    private final Table stragglers;
    private final Table recovery;

    MoraleTables(Scenario scenario) {
        Table morale = scenario.table("morale");
        stragglers = scenario.table("stragglers");
        recovery = scenario.table("recovery");
        for (List<String> row : morale.rows()) {
            rowLabels.add(row.get(0));
            ladder.add(results(morale, row.get(0)));
        }
        if (ladder.size() < 2 * MoraleRating.values().length - 1) {
            throw new BadInput(
                    morale.source() + ": the ladder needs two rows for each rating from A to D, and one for E");
        }
        // Reading every cell now turns a bad table into an error before the game, not in the middle of one.
        for (MoraleRating rating : MoraleRating.values()) {
            recovered(rating, FACES);
            for (int die = 1; die <= FACES; die++) {
                stragglers(rating, 1, die);
                stragglers(rating, 2, die);
            }
        }
    }

    /** The row that is so many steps down the ladder, stopping at either end. */
    int row(int steps) {
        return Math.max(0, Math.min(steps, ladder.size() - 1));
    }

    String label(int row) {
        return rowLabels.get(row);
    }

    MoraleResult result(int row, int roll) {
        return Objects.requireNonNull(ladder.get(row).get(roll));
    }

    /** One for each fall of the dice. */
    Collection<MoraleResult> results(int row) {
        return ladder.get(row).values();
    }

    int stragglers(MoraleRating rating, int loss, int die) {
        return stragglers
                .number(Span.rowFor(stragglers, die), rating + (loss > 1 ? " heavy" : " light"))
                .floor();
    }

    int recovered(MoraleRating rating, int roll) {
        return (int) Stream.of("One", "Two")
                .filter(column -> !recovery.cell(rating.name(), column).equals("-"))
                .filter(column -> roll >= recovery.number(rating.name(), column).floor())
                .count();
    }

    private static Map<Integer, MoraleResult> results(Table table, String row) {
        Map<Integer, MoraleResult> results = new HashMap<>();
        Map<MoraleResult, Span> spans = new EnumMap<>(MoraleResult.class);
        for (MoraleResult result : MoraleResult.values()) {
            Span.parse(table.cell(row, result.name())).ifPresent(span -> spans.put(result, span));
        }
        for (int i = 0; i < FACES * FACES; i++) {
            int roll = 10 * (i / FACES + 1) + i % FACES + 1;
            List<MoraleResult> matches = spans.entrySet().stream()
                    .filter(span -> span.getValue().holds(roll))
                    .map(Map.Entry::getKey)
                    .toList();
            if (matches.size() != 1) {
                throw new BadInput(table.source() + ": row \"" + row + "\": a roll of " + roll + " has "
                        + matches.size() + " results instead of 1");
            }
            results.put(roll, matches.get(0));
        }
        return results;
    }
}
