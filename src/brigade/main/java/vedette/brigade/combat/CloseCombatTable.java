package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vedette.api.Fraction;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Table;
import vedette.api.text.SpreadsheetDates;
import vedette.engine.rule.Policy;

/** Who has the hex when both sides stand. */
final class CloseCombatTable {
    static final Policy<CloseCombatTable> POLICY = new Policy<>("close-combat-table");

    /** A spreadsheet takes 2:1 for a time of day, and saves it as 02:01:00. */
    private static final Pattern RATIO = Pattern.compile("(?i)0?(\\d\\d?) ?(?::|-|to) ?0?(\\d\\d?)(?::00(?: am)?)?");

    private static final Map<String, Fraction> CHANCES =
            Map.of("A", Fraction.ONE, "?", Fraction.HALF, "D", Fraction.ZERO);

    /**
     * One column.
     *
     * @param faces the attacker's chance on each face of the die: all, half or none
     */
    record Odds(String label, Fraction ratio, List<Fraction> faces) {
        Fraction inSix() {
            return faces.stream().reduce(Fraction.ZERO, Fraction::plus);
        }
    }

    private final List<Odds> columns = new ArrayList<>();

    CloseCombatTable(Table table) {
        TableFaults faults = new TableFaults();
        for (String heading : table.header().subList(1, table.header().size())) {
            List<Fraction> faces = new ArrayList<>();
            IntStream.rangeClosed(1, 6)
                    .forEach(die -> faults.reading(() -> {
                        String row = Span.rowFor(table, die);
                        faces.add(Optional.ofNullable(
                                        CHANCES.get(table.cell(row, heading).toUpperCase(Locale.ROOT)))
                                .orElseThrow(() -> table.badCell(row, heading, "A, D or ?")));
                    }));
            Matcher odds = RATIO.matcher(heading);
            String label = odds.matches() ? odds.group(1) + ":" + odds.group(2) : heading;
            Fraction.parse(label.replace(':', '/'))
                    .ifPresentOrElse(
                            ratio -> columns.add(new Odds(label, ratio, faces)),
                            () -> faults.add(
                                    table,
                                    "column \"" + heading + "\": expected odds such as 2 to 1"
                                            + SpreadsheetDates.advice(heading)));
        }
        faults.throwIfAny();
        if (columns.isEmpty()) {
            throw table.fault("the table has no column of odds");
        }
        columns.sort(Comparator.comparing(Odds::ratio));
    }

    /** The odds of one fire level against another, rounded in the defender's favour. */
    Odds odds(int attacker, int defender) {
        Fraction ratio = new Fraction(attacker, Math.max(1, defender));
        return columns.stream()
                .filter(column -> !column.ratio().exceeds(ratio))
                .reduce((lower, higher) -> higher)
                .orElse(columns.get(0));
    }
}
