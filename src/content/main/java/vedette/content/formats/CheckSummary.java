package vedette.content.formats;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.map.BattleMap;
import vedette.api.map.Terrain;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Table;
import vedette.api.scenario.Timetable;
import vedette.api.view.CounterStyle;

/** What {@link Content#check} understood of each kind of file: strings, numbers, and lists and maps of them. */
final class CheckSummary {
    private CheckSummary() {}

    static Map<String, Object> of(BattleMap map) {
        Map<String, Object> found = heading("map", map.id(), map.title());
        found.put("columns", map.columns());
        found.put("rows", map.rows());
        found.put("labels", map.grid().extent());
        Map<String, Integer> terrain = new LinkedHashMap<>();
        Arrays.stream(Terrain.values()).forEach(kind -> terrain.put(Names.id(kind), 0));
        map.hexes().forEach(hex -> terrain.merge(map.kind(hex).id(), 1, Integer::sum));
        found.put("terrain", terrain);
        Map<String, Integer> hexsides = new TreeMap<>();
        map.hexsides().values().forEach(kind -> hexsides.merge(kind.id(), 1, Integer::sum));
        putIfAny(found, "hexsides", hexsides);
        found.put("roads", map.roads().size());
        found.put("watercourses", map.watercourses().size());
        found.put("places", map.places().size());
        return found;
    }

    static Map<String, Object> of(OrderOfBattleFile.Muster muster) {
        OrderOfBattle armies = muster.armies();
        Map<String, Object> found = heading("order-of-battle", armies.id(), armies.title());
        found.put("forces", armies.forces().size());
        found.put("units", armies.units().size());
        found.put("men", muster.men());
        found.put("guns", muster.guns());
        found.put("sides", bySide(armies.units()));
        return found;
    }

    static Map<String, Object> of(Scenario scenario) {
        Map<String, Object> found = heading("scenario", scenario.id(), scenario.title());
        Timetable clock = scenario.timetable();
        Set<String> inPlay =
                scenario.deployments().stream().map(Deployment::unit).collect(Collectors.toSet());
        found.put("map", scenario.map().id());
        found.put("orderOfBattle", scenario.armies().id());
        found.put("seats", scenario.seats().stream().map(Seat::id).toList());
        found.put("start", clock.start().toString());
        found.put("end", clock.end().toString());
        found.put("turns", clock.turns());
        found.put("rules", scenario.rules());
        found.put("settings", scenario.settings());
        found.put("units", inPlay.size());
        found.put("arrivals", (int) scenario.deployments().stream()
                .filter(unit -> unit.arrival().isPresent())
                .count());
        found.put(
                "sides",
                bySide(scenario.armies().units().stream()
                        .filter(unit -> inPlay.contains(unit.id()))
                        .toList()));
        Map<String, String> objectives = new LinkedHashMap<>();
        scenario.victory()
                .objectives()
                .forEach(objective ->
                        objectives.put(scenario.map().describe(objective.hex()), objective.worth() + " VP"));
        found.put("objectives", objectives);
        putIfAny(found, "earliest", earliest(scenario));
        putIfAny(found, "orders", orders(scenario));
        putIfAny(found, "sites", sites(scenario));
        putIfAny(found, "works", works(scenario));
        return found;
    }

    private static Map<String, String> earliest(Scenario scenario) {
        Map<String, String> times = new LinkedHashMap<>();
        scenario.deployments()
                .forEach(unit -> unit.earliest().ifPresent(time -> times.put(unit.unit(), time.toString())));
        return times;
    }

    private static Map<String, String> orders(Scenario scenario) {
        Map<String, String> orders = new LinkedHashMap<>();
        scenario.orders()
                .forEach(order -> orders.put(
                        order.force(),
                        Names.id(order.mission()) + " " + scenario.map().describe(order.goal()) + from(order.start())));
        return orders;
    }

    private static Map<String, List<String>> sites(Scenario scenario) {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        scenario.sites()
                .forEach(site -> byKind.computeIfAbsent(
                                (site.side() + " " + site.kind()).strip(), kind -> new ArrayList<>())
                        .add(scenario.map().describe(site.hex())));
        return byKind;
    }

    private static Map<String, List<String>> works(Scenario scenario) {
        Map<String, List<String>> byKind = new LinkedHashMap<>();
        scenario.fieldworks()
                .forEach(work -> byKind.computeIfAbsent(
                                Names.id(work.kind()) + from(work.from()), kind -> new ArrayList<>())
                        .add(scenario.map().label(work.hex())));
        return byKind;
    }

    private static String from(Optional<LocalDateTime> time) {
        return time.map(turn -> " from " + turn).orElse("");
    }

    private static void putIfAny(Map<String, Object> found, String key, Map<String, ?> part) {
        if (!part.isEmpty()) {
            found.put(key, part);
        }
    }

    static Map<String, Object> of(Table table) {
        Map<String, Object> found = heading("table", table.id(), table.title());
        found.put("header", table.header());
        found.put("rows", table.rows());
        return found;
    }

    static Map<String, Object> of(CounterStyle style) {
        Map<String, Object> found = heading("counter-style", style.id(), Names.capitalised(style.id()));
        found.put("counter", List.of(style.face(), style.ink()));
        found.put("symbol", List.of(style.symbol(), style.symbolInk()));
        found.put("marker", List.of(style.marker(), style.markerInk()));
        return found;
    }

    private static Map<String, Map<String, Integer>> bySide(List<UnitProfile> units) {
        Map<String, Map<String, Integer>> sides = new LinkedHashMap<>();
        for (UnitProfile unit : units) {
            Map<String, Integer> side = sides.computeIfAbsent(unit.side(), id -> new LinkedHashMap<>());
            side.merge("units", 1, Integer::sum);
            side.merge("strengthPoints", unit.arm().isBrigade() ? unit.strength() : 0, Integer::sum);
            side.merge("gunPoints", unit.arm() == Arm.ARTILLERY ? unit.strength() : 0, Integer::sum);
        }
        return sides;
    }

    private static Map<String, Object> heading(String kind, String id, String title) {
        Map<String, Object> found = new LinkedHashMap<>();
        found.put("kind", kind);
        found.put("id", id);
        found.put("title", title);
        return found;
    }
}
