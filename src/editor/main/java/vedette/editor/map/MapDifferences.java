package vedette.editor.map;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.MapBuilder;
import vedette.api.map.Road;

/** Finds where two states of a map differ, so that only those hexes are painted again. */
final class MapDifferences {
    private MapDifferences() {}

    /** The hexes that look different. The two maps must have the same grid. */
    static Set<Hex> between(BattleMap one, BattleMap other) {
        Set<Hex> hexes = new HashSet<>();
        EndlessGrid.each(one.grid(), hex -> {
            if (one.level(hex) != other.level(hex) || !one.kind(hex).equals(other.kind(hex))) {
                hexes.add(hex);
            }
        });
        unshared(one, other, map -> map.works().entrySet()).forEach(works -> hexes.add(works.getKey()));
        unshared(one, other, BattleMap::places).forEach(place -> hexes.add(place.hex()));
        Stream.of(
                        unshared(one, other, BattleMap::fords),
                        unshared(one, other, map -> map.slopes().entrySet()).map(Map.Entry::getKey),
                        unshared(one, other, MapDifferences::lines).map(Map.Entry::getKey))
                .flatMap(sides -> sides)
                .forEach(side -> hexes.addAll(List.of(side.first(), side.second())));
        return hexes;
    }

    /** Whether nothing has been painted on a map yet. */
    static boolean isBare(BattleMap map) {
        return between(map, new MapBuilder("", "", map.grid()).build()).isEmpty();
    }

    /** Each hexside that a road crosses or water follows, with its kind. */
    private static List<Map.Entry<Hexside, Object>> lines(BattleMap map) {
        List<Map.Entry<Hexside, Object>> lines = new ArrayList<>();
        for (Road road : map.roads()) {
            for (int i = 1; i < road.hexes().size(); i++) {
                lines.add(Map.entry(
                        new Hexside(road.hexes().get(i - 1), road.hexes().get(i)), road.kind()));
            }
        }
        map.watercourses().forEach(water -> water.sides().forEach(side -> lines.add(Map.entry(side, water.kind()))));
        map.hexsides().forEach((side, kind) -> lines.add(Map.entry(side, kind)));
        return lines;
    }

    private static <T> Stream<T> unshared(BattleMap one, BattleMap other, Function<BattleMap, Collection<T>> part) {
        Set<T> odd = new HashSet<>(part.apply(one));
        for (T item : new HashSet<>(part.apply(other))) {
            if (!odd.remove(item)) {
                odd.add(item);
            }
        }
        return odd.stream();
    }
}
