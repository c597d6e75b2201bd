package vedette.editor.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Road;

/** Draws, erases and names roads. */
final class RoadEdits {
    private RoadEdits() {}

    /** Lays a road through a chain of hexes. It replaces a road of another kind, but shares its way with a railroad. */
    static BattleMap draw(BattleMap map, Road.Kind kind, List<Hex> route) {
        NodeChain<Hex, Road.Kind> drawn = new NodeChain<>("", kind, route);
        List<NodeChain<Hex, Road.Kind>> roads = cut(
                map.roads(),
                other -> other != kind && other != Road.Kind.RAILROAD && kind != Road.Kind.RAILROAD,
                drawn::steps);
        drawn.keeping((from, to) -> map.contains(from)
                        && map.contains(to)
                        && roads.stream().noneMatch(road -> road.kind() == kind && road.steps(from, to)))
                .forEach(piece -> piece.addTo(roads));
        return with(map, roads);
    }

    /** Erases the steps of a route; or, if it is one hex, every step into that hex. */
    static BattleMap erase(BattleMap map, List<Hex> route) {
        BiPredicate<Hex, Hex> gone = route.size() == 1
                ? (from, to) -> route.contains(from) || route.contains(to)
                : new NodeChain<>("", "", route)::steps;
        return with(map, cut(map.roads(), any -> true, gone));
    }

    /** A road through a hex; of several, the one that leaves it towards a neighbour. */
    static Optional<Road> near(BattleMap map, Hex hex, Hex towards) {
        List<Road> here =
                map.roads().stream().filter(road -> road.hexes().contains(hex)).toList();
        return here.stream()
                .filter(road -> chain(road).steps(hex, towards))
                .findFirst()
                .or(() -> here.stream().findFirst());
    }

    static BattleMap replace(BattleMap map, Road old, Road changed) {
        return MapCopy.changed(map, copy -> Collections.replaceAll(copy.roads, old, changed));
    }

    /** What is left of some roads when their hexes move, and only some steps can still be taken. */
    static List<Road> moved(List<Road> roads, UnaryOperator<Hex> move, Predicate<Hexside> survives) {
        return cut(roads, any -> true, (from, to) -> !survives.test(new Hexside(from, to))).stream()
                .map(road -> new Road(
                        road.name(),
                        road.kind(),
                        road.nodes().stream().map(move).toList()))
                .toList();
    }

    private static List<NodeChain<Hex, Road.Kind>> cut(
            List<Road> roads, Predicate<Road.Kind> kinds, BiPredicate<Hex, Hex> gone) {
        List<NodeChain<Hex, Road.Kind>> left = new ArrayList<>();
        roads.forEach(road ->
                left.addAll(chain(road).keeping((from, to) -> !kinds.test(road.kind()) || !gone.test(from, to))));
        return left;
    }

    private static NodeChain<Hex, Road.Kind> chain(Road road) {
        return new NodeChain<>(road.name(), road.kind(), road.hexes());
    }

    private static List<Road> roads(List<NodeChain<Hex, Road.Kind>> chains) {
        return chains.stream()
                .map(chain -> new Road(chain.name(), chain.kind(), chain.nodes()))
                .toList();
    }

    private static BattleMap with(BattleMap map, List<NodeChain<Hex, Road.Kind>> chains) {
        return MapCopy.changed(map, copy -> copy.roads = roads(chains));
    }
}
