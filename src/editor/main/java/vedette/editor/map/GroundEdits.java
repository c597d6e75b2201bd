package vedette.editor.map;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Slope;
import vedette.api.map.TerrainKind;
import vedette.api.map.Works;

/** Paints terrain, heights, works and slopes. Whatever lies off the map is passed over. */
final class GroundEdits {
    static final int HIGHEST = 99;

    private GroundEdits() {}

    /** The hexes under a brush that reaches so far round each hex of a trail. */
    static Set<Hex> brushed(BattleMap map, List<Hex> trail, int reach) {
        Set<Hex> hexes = new LinkedHashSet<>();
        trail.forEach(hex -> hexes.addAll(map.within(hex, reach)));
        return hexes;
    }

    /** A hex and all that can be reached from it through hexes that are like it. */
    static Set<Hex> flooded(BattleMap map, Hex start, Function<Hex, Object> likeness) {
        Set<Hex> reached = new LinkedHashSet<>(map.within(start, 0));
        Deque<Hex> edge = new ArrayDeque<>(reached);
        while (!edge.isEmpty()) {
            for (Hex next : map.neighbours(edge.remove())) {
                if (likeness.apply(next).equals(likeness.apply(start)) && reached.add(next)) {
                    edge.add(next);
                }
            }
        }
        return reached;
    }

    static BattleMap terrain(BattleMap map, Set<Hex> hexes, TerrainKind kind) {
        return MapCopy.changed(map, copy -> hexes.forEach(hex -> copy.terrain(hex, kind)));
    }

    /** Changes each hex's level once, and reshapes any fine relief to agree. */
    static BattleMap levels(BattleMap map, Set<Hex> hexes, IntUnaryOperator change) {
        ToIntFunction<Hex> level = hex -> hexes.contains(hex)
                ? Math.max(0, Math.min(HIGHEST, change.applyAsInt(map.level(hex))))
                : map.level(hex);
        return MapCopy.changed(map, copy -> {
            hexes.forEach(hex -> copy.level(hex, level.applyAsInt(hex)));
            copy.relief = map.relief().map(relief -> ReliefEdits.following(relief, map, level, hexes));
        });
    }

    /** With no kind, erases. */
    static BattleMap works(BattleMap map, List<Hex> hexes, Optional<Works> kind) {
        return MapCopy.changed(
                map,
                copy -> hexes.stream()
                        .filter(map::contains)
                        .forEach(hex -> copy.works.compute(hex, (at, old) -> kind.orElse(null))));
    }

    /** With no kind, erases. */
    static BattleMap slopes(BattleMap map, Collection<Hexside> sides, Optional<Slope> kind) {
        return MapCopy.changed(
                map,
                copy -> sides.stream()
                        .filter(side -> MapCopy.holds(map, side))
                        .forEach(side -> copy.slopes.compute(side, (at, old) -> kind.orElse(null))));
    }

    /** With no kind, erases. A ford goes with its river. */
    static BattleMap hexsides(BattleMap map, Collection<Hexside> sides, Optional<TerrainKind> kind) {
        return MapCopy.changed(
                map,
                copy -> sides.stream().filter(side -> MapCopy.holds(map, side)).forEach(side -> {
                    if (!kind.equals(Optional.ofNullable(map.hexsides().get(side)))
                            && map.water(side).isEmpty()) {
                        copy.fords.remove(side);
                    }
                    copy.hexsides.compute(side, (at, old) -> kind.orElse(null));
                }));
    }

    /** Adds a kind, or changes the one with its id wherever that is painted. */
    static BattleMap define(BattleMap map, TerrainKind kind) {
        UnaryOperator<TerrainKind> renewed = old -> old.id().equals(kind.id()) ? kind : old;
        return MapCopy.changed(map, copy -> {
            copy.kinds.replaceAll(renewed);
            if (!copy.kinds.contains(kind)) {
                copy.kinds.add(kind);
            }
            EndlessGrid.each(map.grid(), hex -> copy.terrain(hex, renewed.apply(map.kind(hex))));
            copy.hexsides.replaceAll((side, old) -> renewed.apply(old));
            copy.fords.removeIf(side -> map.water(side).isEmpty()
                    && kind.equals(copy.hexsides.get(side))
                    && kind.look().motif() != TerrainKind.Motif.WATER);
        });
    }

    /** Marks each hexside that climbs at least so many levels. One that is marked already stays as it is. */
    static BattleMap suggestSlopes(BattleMap map, int steep, int verySteep) {
        return MapCopy.changed(map, copy -> {
            for (Hex hex : map.hexes()) {
                for (Hex next : map.neighbours(hex)) {
                    int climb = map.level(next) - map.level(hex);
                    if (climb >= Math.min(steep, verySteep)) {
                        copy.slopes.putIfAbsent(
                                new Hexside(hex, next), climb >= verySteep ? Slope.VERY_STEEP : Slope.STEEP);
                    }
                }
            }
        });
    }
}
