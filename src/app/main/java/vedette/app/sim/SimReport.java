package vedette.app.sim;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.scenario.Victory;
import vedette.bot.PlayerKind;
import vedette.host.json.JsonObject;
import vedette.host.report.TextTable;

/** What a batch of games tells a scenario's designer. */
public record SimReport(Scenario scenario, List<PlayerKind> players, List<Outcome> outcomes) {
    private static final int HOTTEST = 8;

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(
                scenario.title() + ": " + Names.counted(outcomes.size(), "game", "games") + ", from the seed "
                        + outcomes.get(0).seed(),
                ""));
        TextTable sides = new TextTable().row("Side", "Player", "Wins", "Men lost", "VP");
        for (Side side : scenario.sides()) {
            String playedBy = IntStream.range(0, players.size())
                    .filter(i -> scenario.seats().get(i).side().equals(side.id()))
                    .mapToObj(i -> Names.id(players.get(i)))
                    .distinct()
                    .collect(Collectors.joining(", "));
            sides.row(
                    side.name(),
                    playedBy,
                    share(wins(side.id())),
                    losses(side).inWords(0),
                    points(side).inWords(1));
        }
        lines.addAll(sides.lines(""));
        lines.add("");
        TextTable results = new TextTable();
        results().forEach((title, count) -> results.row(title, share(count)));
        lines.addAll(results.lines(""));
        TextTable ground = new TextTable()
                .row(Stream.concat(
                                Stream.of("Held at the end"),
                                scenario.sides().stream().map(Side::name))
                        .toList());
        scenario.victory()
                .objectives()
                .forEach(objective -> ground.row(Stream.concat(
                                Stream.of(objective.name()),
                                scenario.sides().stream().map(side -> share(held(objective, side))))
                        .toList()));
        if (!scenario.victory().objectives().isEmpty()) {
            lines.add("");
            lines.addAll(ground.lines(""));
        }
        lines.add("");
        lines.add("Most fired on: "
                + (shots().isEmpty()
                        ? "nothing"
                        : shots().entrySet().stream()
                                .sorted(Map.Entry.<Hex, Integer>comparingByValue()
                                        .reversed())
                                .limit(HOTTEST)
                                .map(hex -> scenario.map().describe(hex.getKey()))
                                .collect(Collectors.joining(", ")))
                + ".");
        return lines;
    }

    public JsonObject json() {
        JsonObject wins = new JsonObject();
        scenario.seats().forEach(seat -> wins.with(seat.id(), wins(seat.side())));
        JsonObject results = new JsonObject();
        results().forEach(results::with);
        JsonObject held = new JsonObject();
        scenario.victory()
                .objectives()
                .forEach(objective -> held.with(objective.name(), bySide(side -> held(objective, side))));
        JsonObject fighting = new JsonObject();
        shots().forEach((hex, count) -> fighting.with(scenario.map().label(hex), count));
        return new JsonObject()
                .with("games", outcomes.size())
                .with("wins", wins)
                .with("draws", wins(""))
                .with("casualties", bySide(side -> losses(side).mean()))
                .with("casualtySpread", bySide(side -> json(losses(side))))
                .with("vp", bySide(side -> points(side).mean()))
                .with("vpSpread", bySide(side -> json(points(side))))
                .with("results", results)
                .with("held", held)
                .with("shots", fighting);
    }

    /** How often each hex was fired on, in all the games. */
    public SortedMap<Hex, Integer> shots() {
        SortedMap<Hex, Integer> shots = new TreeMap<>();
        outcomes.forEach(outcome -> outcome.shots().forEach((hex, count) -> shots.merge(hex, count, Integer::sum)));
        return shots;
    }

    /** In the scenario's order of grades, then any others by name. */
    private Map<String, Integer> results() {
        List<String> grades =
                scenario.victory().grades().stream().map(Victory.Grade::title).toList();
        return outcomes.stream()
                .map(Outcome::title)
                .sorted(Comparator.comparing(
                                (String title) -> grades.contains(title) ? grades.indexOf(title) : grades.size())
                        .thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toMap(title -> title, title -> 1, Integer::sum, LinkedHashMap::new));
    }

    private int wins(String side) {
        return (int) outcomes.stream()
                .filter(outcome -> outcome.winner().equals(side))
                .count();
    }

    private int held(Victory.Objective objective, Side side) {
        return (int) outcomes.stream()
                .filter(outcome -> side.id().equals(outcome.holders().get(objective.name())))
                .count();
    }

    private Spread losses(Side side) {
        return Spread.of(outcomes, outcome -> outcome.casualties().getOrDefault(side.id(), 0));
    }

    private Spread points(Side side) {
        return Spread.of(outcomes, outcome -> outcome.points().getOrDefault(side.id(), 0.0));
    }

    private String share(int count) {
        return count + " (" + Math.round(100.0 * count / outcomes.size()) + "%)";
    }

    private JsonObject bySide(Function<Side, Object> figure) {
        JsonObject sides = new JsonObject();
        scenario.sides().forEach(side -> sides.with(side.id(), figure.apply(side)));
        return sides;
    }

    private static JsonObject json(Spread spread) {
        return new JsonObject()
                .with("deviation", spread.deviation())
                .with("least", spread.least())
                .with("most", spread.most());
    }
}
