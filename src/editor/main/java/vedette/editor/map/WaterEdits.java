package vedette.editor.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import vedette.api.map.BattleMap;
import vedette.api.map.Hexside;
import vedette.api.map.Watercourse;

/** Draws, erases and names streams and creeks, and their fords. */
final class WaterEdits {
    private WaterEdits() {}

    /** Lays water along a chain of corners, from its source. It replaces water of the other kind. */
    static BattleMap draw(BattleMap map, Watercourse.Kind kind, List<Corner> course) {
        List<NodeChain<Corner, Watercourse.Kind>> fresh = new NodeChain<>("", kind, course)
                .keeping((from, to) -> MapCopy.holds(map, from.sideTo(to))
                        && !map.water(from.sideTo(to)).equals(Optional.of(kind)));
        if (fresh.isEmpty()) {
            return map;
        }
        Set<Hexside> covered = new HashSet<>();
        fresh.forEach(piece -> covered.addAll(sides(piece)));
        List<NodeChain<Corner, Watercourse.Kind>> waters = cut(map.watercourses(), covered::contains);
        fresh.forEach(piece -> piece.addTo(waters));
        return MapCopy.changed(map, copy -> copy.waters = waters(waters));
    }

    /** A ford goes with its water. */
    static BattleMap erase(BattleMap map, List<Hexside> sides) {
        if (sides.stream().allMatch(side -> map.water(side).isEmpty())) {
            return map;
        }
        return MapCopy.changed(map, copy -> {
            copy.waters = without(map.watercourses(), sides::contains);
            sides.forEach(copy.fords::remove);
        });
    }

    /** Puts fords on those of some hexsides that have water. */
    static BattleMap ford(BattleMap map, List<Hexside> sides) {
        return MapCopy.changed(map, copy -> sides.stream().filter(map::isWet).forEach(copy.fords::add));
    }

    static BattleMap unford(BattleMap map, List<Hexside> sides) {
        return MapCopy.changed(map, copy -> sides.forEach(copy.fords::remove));
    }

    static Optional<Watercourse> along(BattleMap map, Hexside side) {
        return map.watercourses().stream()
                .filter(water -> water.sides().contains(side))
                .findFirst();
    }

    static BattleMap replace(BattleMap map, Watercourse old, Watercourse changed) {
        return MapCopy.changed(map, copy -> Collections.replaceAll(copy.waters, old, changed));
    }

    static List<Watercourse> without(List<Watercourse> waters, Predicate<Hexside> gone) {
        return waters(cut(waters, gone));
    }

    private static List<NodeChain<Corner, Watercourse.Kind>> cut(List<Watercourse> waters, Predicate<Hexside> gone) {
        List<NodeChain<Corner, Watercourse.Kind>> left = new ArrayList<>();
        for (Watercourse water : waters) {
            for (List<Corner> chain : chains(water.sides())) {
                left.addAll(new NodeChain<>(water.name(), water.kind(), chain)
                        .keeping((from, to) -> !gone.test(from.sideTo(to))));
            }
        }
        return left;
    }

    /** A file may give a watercourse with breaks in it. */
    private static List<List<Corner>> chains(List<Hexside> sides) {
        List<List<Corner>> chains = new ArrayList<>();
        List<Corner> chain = new ArrayList<>();
        for (Hexside side : sides) {
            List<Corner> ends = Corner.ends(side);
            if (chain.size() == 2 && ends.contains(chain.get(0))) {
                Collections.reverse(chain);
            }
            int shared = chain.isEmpty() ? -1 : ends.indexOf(chain.get(chain.size() - 1));
            if (shared < 0) {
                chain = new ArrayList<>(ends);
                chains.add(chain);
            } else {
                chain.add(ends.get(1 - shared));
            }
        }
        return chains;
    }

    private static List<Hexside> sides(NodeChain<Corner, Watercourse.Kind> chain) {
        return Corner.sides(chain.nodes());
    }

    private static List<Watercourse> waters(List<NodeChain<Corner, Watercourse.Kind>> chains) {
        return chains.stream()
                .map(chain -> new Watercourse(chain.name(), chain.kind(), sides(chain)))
                .toList();
    }
}
