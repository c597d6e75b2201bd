package vedette.api.map;

import java.util.Collection;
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
        return blocker(map, from, to).isEmpty();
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
        int trees = Trees.atEnds(map, from, to);
        for (HexLine.Crossing crossing : HexLine.fromOrigin(from, to)) {
            Cover cover = cover(map, from, to, crossing, smoke);
            trees += cover == Cover.TREES ? 2 : 0;
            if (cover == Cover.SOLID || (cover == Cover.TREES && trees > treeDepth)) {
                Hex offset = crossing.hexes().get(crossing.hexes().size() - 1);
                return Optional.of(from.shifted(offset.q(), offset.r()));
            }
        }
        return Optional.empty();
    }

    /** What stands on one stretch of a line, given from the origin. Along a hexside, the clearer side counts. */
    static Cover cover(BattleMap map, Hex from, Hex to, HexLine.Crossing crossing, Collection<Hex> smoke) {
        long length = HexLine.length(from, to);
        int start = map.level(from);
        // In half levels, times the length.
        long line = (2L * start + 1) * length + 2L * (map.level(to) - start) * crossing.along();
        Cover clearest = Cover.SOLID;
        for (Hex offset : crossing.hexes()) {
            Hex hex = from.shifted(offset.q(), offset.r());
            boolean smoky = smoke.contains(hex);
            if (!map.contains(hex)
                    || 2L * (smoky ? map.level(hex) + Terrain.WOODS.height() : top(map, hex)) * length <= line) {
                return Cover.NONE;
            }
            if (!smoky && map.terrain(hex) == Terrain.WOODS && 2L * map.level(hex) * length <= line) {
                clearest = Cover.TREES;
            }
        }
        return clearest;
    }

    /** The level of a hex's treetops or roofs, or of its ground where it has none. */
    public static int top(BattleMap map, Hex hex) {
        return map.level(hex) + map.terrain(hex).height();
    }

    /** Every other hex in sight within a range, in label order. */
    public static List<Hex> fieldOfView(BattleMap map, Hex from, int range) {
        return fieldOfView(map, from, range, 0);
    }

    /** The same, where so many half hexes of trees can be seen through. */
    public static List<Hex> fieldOfView(BattleMap map, Hex from, int range, int treeDepth) {
        return map.within(from, range).stream()
                .filter(hex ->
                        !hex.equals(from) && blocker(map, from, hex, treeDepth).isEmpty())
                .toList();
    }
}
