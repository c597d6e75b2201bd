package vedette.options.orders;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.chart.Span;
import vedette.api.chart.TableFaults;
import vedette.api.scenario.Mission;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Table;
import vedette.brigade.extension.Adjustment;
import vedette.engine.rule.Policy;

/** The costs of orders, and the odds of acceptance, initiative and stoppage. */
final class OrderTables {
    static final Policy<OrderTables> POLICY = new Policy<>("order-tables");

    private static final int BEST_RATING = 4;
    private static final int MOST_WRECKED = 3;
    static final List<Order.Stage> RESULTS =
            List.of(Order.Stage.ACCEPTED, Order.Stage.DELAY_1, Order.Stage.DELAY_2, Order.Stage.DISTORTED);

    private final Table costs;
    private final Table acceptance;
    private final Table initiative;
    private final Table stoppage;
    private final Map<Mission, Map<Means, Integer>> points = new EnumMap<>(Mission.class);

    /** Reads every cell once, so that a bad one stops a game from starting and not in the middle. */
    OrderTables(Scenario scenario) {
        costs = scenario.table("order-costs");
        acceptance = scenario.table("acceptance");
        initiative = scenario.table("initiative");
        stoppage = scenario.table("attack-stoppage");
        TableFaults.readEach(
                List.<Runnable>of(this::readCosts, this::readAcceptance, this::readRatings), Runnable::run);
    }

    private void readCosts() {
        TableFaults.readEach(List.of(Mission.values()), mission -> {
            Map<Means, Integer> byMeans = new EnumMap<>(Means.class);
            points.put(mission, byMeans);
            TableFaults.readEach(Stream.of(Means.values()).filter(Means::isPaid).toList(), means -> {
                byMeans.put(
                        means,
                        rows(means, mission)
                                .mapToInt(row -> costs.number(row, "Cost").floor())
                                .sum());
                modifiers(means, mission);
            });
        });
    }

    private void readAcceptance() {
        TableFaults.readEach(
                acceptance.header().subList(1, acceptance.header().size()),
                heading -> TableFaults.readEach(from(2, 12), roll -> result(roll, heading)));
    }

    private void readRatings() {
        TableFaults faults = new TableFaults();
        for (int rating : from(0, BEST_RATING)) {
            faults.reading(() -> initiativeNeeded(rating));
            from(0, MOST_WRECKED).forEach(wrecked -> faults.reading(() -> stopsOn(wrecked, rating)));
        }
        faults.throwIfAny();
    }

    private static List<Integer> from(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    int cost(Means means, Mission mission) {
        return points.getOrDefault(mission, Map.of()).getOrDefault(means, 0);
    }

    List<Adjustment> modifiers(Means means, Mission mission) {
        return rows(means, mission)
                .map(row -> new Adjustment(
                        Names.capitalised(row), costs.number(row, "Modifier").floor()))
                .toList();
    }

    Order.Stage result(int roll, int value) {
        return result(roll, column(acceptance, value));
    }

    int initiativeNeeded(int rating) {
        return initiative.number(Span.rowFor(initiative, rating), "2d6").floor();
    }

    int stopsOn(int wrecked, int rating) {
        return stoppage.number(Span.rowFor(stoppage, Math.min(wrecked, MOST_WRECKED)), column(stoppage, rating))
                .floor();
    }

    private Order.Stage result(int roll, String heading) {
        String row = Span.rowFor(acceptance, roll);
        return Names.constant(Order.Stage.class, acceptance.cell(row, heading))
                .filter(RESULTS::contains)
                .orElseThrow(() -> acceptance.badCell(row, heading, "accepted, delay 1, delay 2 or distorted"));
    }

    private static Stream<String> rows(Means means, Mission mission) {
        return Stream.of(Names.words(means), mission == Mission.ATTACK ? "attack" : "simple");
    }

    /** The last column that starts at or below a value; the first, for a value below them all. */
    private static String column(Table table, int value) {
        List<Span> spans = Span.ofColumns(table);
        int index = IntStream.range(0, spans.size())
                .filter(at -> spans.get(at).least() <= value)
                .max()
                .orElse(0);
        return table.header().get(index + 1);
    }
}
