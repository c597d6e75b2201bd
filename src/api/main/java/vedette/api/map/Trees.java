package vedette.api.map;

import java.util.List;

/**
 * The woods on a line of sight. Rulebook: Dense woods.
 *
 * @param halfHexes two for each woods hex whose trees stand in the line, and one for woods at either end
 * @param belts how many separate stretches they make
 */
public record Trees(int halfHexes, int belts) {
    public static Trees between(BattleMap map, Hex from, Hex to) {
        int halfHexes = atEnds(map, from, to);
        boolean inside = standIn(map, from);
        int belts = inside ? 1 : 0;
        Ray ray = Ray.between(from, to);
        for (int stretch = 0; stretch < ray.stretches(); stretch++) {
            boolean wooded = Sight.cover(map, from, to, ray, stretch, List.of()) == Sight.Cover.TREES;
            halfHexes += wooded ? 2 : 0;
            belts += wooded && !inside ? 1 : 0;
            inside = wooded;
        }
        return new Trees(halfHexes, belts + (standIn(map, to) && !inside ? 1 : 0));
    }

    static int atEnds(BattleMap map, Hex from, Hex to) {
        return (standIn(map, from) ? 1 : 0) + (standIn(map, to) ? 1 : 0);
    }

    static boolean standIn(BattleMap map, Hex hex) {
        return map.terrain(hex) == Terrain.WOODS && map.kind(hex).height() > 0;
    }
}
