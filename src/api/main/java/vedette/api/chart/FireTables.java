package vedette.api.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;

/** The fire table and the table of ranges. */
public final class FireTables {

    private final List<String> labels;
    private final List<Span> columns = new ArrayList<>();
    private final List<Map<Integer, FireResult>> losses = new ArrayList<>();
    private final Map<Integer, Fraction> smallArms = new TreeMap<>();
    private final Map<Integer, Fraction> guns = new TreeMap<>();

    public FireTables(Scenario scenario) {
        Table fire = scenario.table("fire");
        TableFaults faults = new TableFaults();
        faults.reading(() -> columns.addAll(Span.ofColumns(fire)));
        labels = fire.header().stream()
                .skip(1)
                .map(heading -> heading.replaceFirst("(?<=\\d) to ", "-").replace(" or more", "+"))
                .toList();
        for (String heading : fire.header().subList(1, fire.header().size())) {
            Map<Integer, FireResult> column = new TreeMap<>();
            IntStream.rangeClosed(2, 12)
                    .forEach(roll -> faults.reading(() -> resultAt(fire, Span.rowFor(fire, roll), heading)
                            .ifPresent(result -> column.put(roll, result))));
            losses.add(column);
        }
        if (plusIsMilder()) {
            losses.forEach(
                    column -> column.replaceAll((roll, result) -> new FireResult(result.loss(), -result.rows())));
        }
        faults.reading(() -> readRanges(scenario.table("ranges"), "Small arms", smallArms));
        faults.reading(() -> readRanges(scenario.table("ranges"), "Guns", guns));
        faults.throwIfAny();
    }

    private static Optional<FireResult> resultAt(Table fire, String row, String heading) {
        String cell = fire.cell(row, heading);
        if (FireResult.isNoEffect(cell)) {
            return Optional.empty();
        }
        return Optional.of(
                FireResult.parse(cell).orElseThrow(() -> fire.badCell(row, heading, "a loss in halves, M, m+1 or -")));
    }

    private FireTables(FireTables other) {
        labels = other.labels;
        columns.addAll(other.columns);
        losses.addAll(other.losses);
        smallArms.putAll(other.smallArms);
        guns.putAll(other.guns);
    }

    /** The same tables, but small arms reach at least so far, with a quarter of their value where they did not. */
    public FireTables withSmallArmsTo(int range) {
        FireTables longer = new FireTables(this);
        for (int hexes = 1; hexes <= range; hexes++) {
            longer.smallArms.putIfAbsent(hexes, new Fraction(1, 4));
        }
        return longer;
    }

    /** Fire points for each point of level, or each gun point, at a range; 0 beyond reach. */
    public Fraction rate(Arm arm, int range) {
        return (arm == Arm.ARTILLERY ? guns : smallArms).getOrDefault(range, Fraction.ZERO);
    }

    public int longestRange(Arm arm) {
        return (arm == Arm.ARTILLERY ? guns : smallArms)
                .keySet().stream().max(Integer::compare).orElse(0);
    }

    /** The column for so many points, shifted, stopping at either edge. */
    public int column(int points, int shift) {
        int column = 0;
        while (column + 1 < columns.size() && columns.get(column + 1).least() <= points) {
            column++;
        }
        return Math.max(0, Math.min(column + shift, columns.size() - 1));
    }

    public String label(int column) {
        return labels.get(column);
    }

    /** Empty for no effect, which is also no morale check. */
    public Optional<FireResult> result(int column, int roll) {
        return Optional.ofNullable(losses.get(column).get(roll));
    }

    public Fraction meanLoss(int column) {
        return expectation(column, loss -> loss);
    }

    public Fraction chanceOfCheck(int column) {
        return expectation(column, loss -> Fraction.ONE);
    }

    /** A half is a loss one time in two. */
    public Fraction chanceOfLoss(int column) {
        return expectation(column, loss -> loss.exceeds(Fraction.ONE) ? Fraction.ONE : loss);
    }

    private Fraction expectation(int column, UnaryOperator<Fraction> worth) {
        return losses.get(column).entrySet().stream()
                .map(entry -> worth.apply(entry.getValue().loss())
                        .times(new Fraction(TwoDice.chances(sum -> sum == entry.getKey()), TwoDice.THROWS)))
                .reduce(Fraction.ZERO, Fraction::plus);
    }

    /** Printed games differ on which way m+1 points, but in all of them results worsen towards the heavier fire. */
    private boolean plusIsMilder() {
        int trend = 0;
        for (int column = 0; column < losses.size(); column++) {
            for (int roll = 2; roll <= 12; roll++) {
                trend += rise(result(column, roll), result(column, roll + 1))
                        + (column > 0 ? rise(result(column - 1, roll), result(column, roll)) : 0);
            }
        }
        return trend < 0;
    }

    private static int rise(Optional<FireResult> lighter, Optional<FireResult> heavier) {
        return lighter.flatMap(one -> heavier.filter(other -> other.loss().equals(one.loss()))
                        .map(other -> Integer.signum(other.rows() - one.rows())))
                .orElse(0);
    }

    private static void readRanges(Table table, String weapon, Map<Integer, Fraction> rates) {
        int longestAllowed = 100;
        List<Span> spans = Span.ofColumns(table);
        for (int i = 0; i < spans.size(); i++) {
            String heading = table.header().get(i + 1);
            if (!FireResult.isNoEffect(table.cell(weapon, heading))) {
                for (int range = Math.max(1, spans.get(i).least());
                        range <= Math.min(spans.get(i).most(), longestAllowed);
                        range++) {
                    rates.put(range, table.number(weapon, heading));
                }
            }
        }
    }
}
