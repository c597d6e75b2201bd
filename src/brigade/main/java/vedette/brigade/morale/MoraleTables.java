package vedette.brigade.morale;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.army.MoraleRating;
import vedette.api.chart.ModifierTable;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.api.text.SpreadsheetDates;
import vedette.engine.rule.Policy;

/** The morale, straggler and recovery tables. */
final class MoraleTables {
    static final Policy<MoraleTables> POLICY = new Policy<>("morale-tables");

    private static final int FACES = 6;

    private final List<String> rowLabels = new ArrayList<>();
    private final List<Map<Integer, MoraleResult>> ladder = new ArrayList<>();
    private final Table stragglers;
    private final Table recovery;
    private final ModifierTable modifiers;
    private final List<Integer> starts;

    MoraleTables(Scenario scenario) {
        Table morale = scenario.table("morale");
        stragglers = scenario.table("stragglers");
        recovery = scenario.table("recovery");
        TableFaults faults = new TableFaults();
        Map<String, MoraleResult> columns = columns(morale, faults);
        morale.rows().forEach(row -> rowLabels.add(row.get(0)));
        if (faults.isEmpty()) {
            rowLabels.forEach(row -> faults.reading(() -> ladder.add(results(morale, columns, row))));
        }
        List<Integer> labelled = Stream.of(MoraleRating.values())
                .map(rating -> rowLabels.stream()
                        .map(label -> label.toUpperCase(Locale.ROOT))
                        .toList()
                        .indexOf(rating.name()))
                .toList();
        starts = labelled.contains(-1) ? List.of(0, 2, 4, 6, 8) : labelled;
        if (Collections.max(starts) >= rowLabels.size()) {
            faults.add(morale, "the ladder needs a row labelled with each rating from A to E");
        }
        // Reading every cell now turns a bad table into an error before the game, not in the middle of one.
        for (MoraleRating rating : MoraleRating.values()) {
            faults.reading(() -> recovered(rating, FACES));
            IntStream.rangeClosed(1, FACES)
                    .forEach(die ->
                            Stream.of(1, 2).forEach(loss -> faults.reading(() -> stragglers(rating, loss, die))));
        }
        faults.reading(() -> ModifierTable.ofMorale(scenario));
        faults.throwIfAny();
        modifiers = ModifierTable.ofMorale(scenario);
    }

    ModifierTable modifiers() {
        return modifiers;
    }

    /** The row that is so many steps down from a rating's own, stopping at either end. A letter beyond E is two rows. */
    int row(int letter, int steps) {
        int worst = starts.size() - 1;
        return Math.max(
                0,
                Math.min(
                        starts.get(Math.min(letter, worst)) + 2 * Math.max(0, letter - worst) + steps,
                        ladder.size() - 1));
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

    /** A column that holds no rolls is a remark. */
    private static Map<String, MoraleResult> columns(Table table, TableFaults faults) {
        Map<String, MoraleResult> columns = new LinkedHashMap<>();
        for (String heading : table.header().subList(1, table.header().size())) {
            MoraleResult.parse(heading).ifPresentOrElse(result -> columns.put(heading, result), () -> {
                if (table.rows().stream()
                        .anyMatch(row ->
                                Span.parse(table.cell(row.get(0), heading)).isPresent())) {
                    faults.add(
                            table,
                            "column \"" + heading
                                    + "\": expected a result such as No effect, Blood lust, Shaken, Disorganized back 2 or Rout");
                }
            });
        }
        return columns;
    }

    private static Map<Integer, MoraleResult> results(Table table, Map<String, MoraleResult> columns, String row) {
        Map<Integer, MoraleResult> results = new HashMap<>();
        Map<String, Span> spans = new LinkedHashMap<>();
        TableFaults faults = new TableFaults();
        for (String heading : columns.keySet()) {
            String cell = table.cell(row, heading);
            Span.parse(cell).ifPresent(span -> spans.put(heading, span));
            if (SpreadsheetDates.isDate(cell)) {
                faults.reading(() -> {
                    throw table.badCell(row, heading, "rolls");
                });
            }
        }
        faults.throwIfAny();
        for (int i = 0; i < FACES * FACES; i++) {
            int roll = 10 * (i / FACES + 1) + i % FACES + 1;
            List<MoraleResult> matches = spans.entrySet().stream()
                    .filter(span -> span.getValue().holds(roll))
                    .map(span -> Objects.requireNonNull(columns.get(span.getKey())))
                    .toList();
            if (matches.size() != 1) {
                throw table.fault(
                        "row \"" + row + "\": a roll of " + roll + " has " + matches.size() + " results instead of 1");
            }
            results.put(roll, matches.get(0));
        }
        return results;
    }
}
