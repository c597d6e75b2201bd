package vedette.api.map;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Who sees whom over a map's ground. Rulebook: Sight. */
public final class Sight {
    /** What a line of sight meets. */
    enum Cover {
        NONE,
        TREES,
        SOLID
    }

    private Sight() {}

    /** Whether nothing on the ground blocks the line. The answer is the same in both directions. */
    public static boolean isClear(BattleMap map, Hex from, Hex to) {
        return isClear(map, from, to, 0, List.of());
    }

    /** The same, through so many half hexes of {@link Trees}, where some hexes hold smoke. */
    public static boolean isClear(BattleMap map, Hex from, Hex to, int treeDepth, Collection<Hex> smoke) {
        boolean blocked = from.distanceTo(to) > Ray.REMEMBERED_RANGE
                && map.skyline().plainlyBlocks(from, to, map.level(from), map.level(to), treeDepth == 0);
        return !blocked && blockedAt(map, from, to, treeDepth, smoke) < 0;
    }

    /** The first hex that blocks the line, where any woods on it do. */
    public static Optional<Hex> blocker(BattleMap map, Hex from, Hex to) {
        return blocker(map, from, to, 0);
    }

    /**
     * The first hex that blocks the line; along a hexside, one of the pair.
     *
     * @param treeDepth how many half hexes of {@link Trees} can be seen through
     */
    public static Optional<Hex> blocker(BattleMap map, Hex from, Hex to, int treeDepth) {
        return blocker(map, from, to, treeDepth, List.of());
    }

    /** The same, where some hexes hold smoke, which stands as high as trees and cannot be seen through. */
    public static Optional<Hex> blocker(BattleMap map, Hex from, Hex to, int treeDepth, Collection<Hex> smoke) {
        int stretch = blockedAt(map, from, to, treeDepth, smoke);
        if (stretch < 0) {
            return Optional.empty();
        }
        List<Hex> offsets = Ray.between(from, to).crossings().get(stretch).hexes();
        Hex offset = offsets.get(offsets.size() - 1);
        return Optional.of(from.shifted(offset.q(), offset.r()));
    }

    /** The number of the stretch that blocks a line, or -1. */
    private static int blockedAt(BattleMap map, Hex from, Hex to, int treeDepth, Collection<Hex> smoke) {
        Ray ray = Ray.between(from, to);
        if (!smoke.isEmpty()) {
            return blockedInSmoke(map, from, to, ray, treeDepth, smoke);
        }
        int treesLeft = treeDepth == 0 ? 0 : treeDepth - Trees.atEnds(map, from, to);
        return map.skyline().blockedAt(from, ray, map.level(from), map.level(to), treesLeft);
    }

    private static int blockedInSmoke(BattleMap map, Hex from, Hex to, Ray ray, int treeDepth, Collection<Hex> smoke) {
        int trees = Trees.atEnds(map, from, to);
        for (int stretch = 0; stretch < ray.stretches(); stretch++) {
            Cover cover = cover(map, from, to, ray, stretch, smoke);
            trees += cover == Cover.TREES ? 2 : 0;
            if (cover == Cover.SOLID || (cover == Cover.TREES && trees > treeDepth)) {
                return stretch;
            }
        }
        return -1;
    }

    /** What stands on one stretch of a line, given from the origin. Along a hexside, the clearer side counts. */
    static Cover cover(BattleMap map, Hex from, Hex to, Ray ray, int stretch, Collection<Hex> smoke) {
        int line = ray.height(stretch, map.level(from), map.level(to));
        Cover clearest = Cover.SOLID;
        for (Hex offset : ray.crossings().get(stretch).hexes()) {
            Hex hex = from.shifted(offset.q(), offset.r());
            boolean smoky = smoke.contains(hex);
            if (!map.contains(hex)
                    || !ray.rises(smoky ? map.level(hex) + Terrain.WOODS.height() : top(map, hex), line)) {
                return Cover.NONE;
            }
            if (!smoky && Trees.standIn(map, hex) && !ray.rises(map.level(hex), line)) {
                clearest = Cover.TREES;
            }
        }
        return clearest;
    }

    /** The level of a hex's treetops or roofs, or of its ground where it has none. */
    public static int top(BattleMap map, Hex hex) {
        return map.level(hex) + map.kind(hex).height();
    }

    /** Every other hex in sight within a range, in label order. */
    public static List<Hex> fieldOfView(BattleMap map, Hex from, int range) {
        return fieldOfView(map, from, range, 0);
    }

    /** The same, where so many half hexes of trees can be seen through. */
    public static List<Hex> fieldOfView(BattleMap map, Hex from, int range, int treeDepth) {
        return Collections.unmodifiableList(map.skyline().seenFrom(from, range, treeDepth));
    }
}
