package vedette.api.map;

import java.util.List;
import java.util.Optional;

/** Who sees whom over a map's ground. Rulebook: Sight. */
public final class Sight {
    private Sight() {}

    /** Whether nothing on the ground blocks the line. The answer is the same in both directions. */
    public static boolean isClear(BattleMap map, Hex from, Hex to) {
        return blocker(map, from, to).isEmpty();
    }

    /** The first hex that blocks the line; along a hexside, one of the pair. */
    public static Optional<Hex> blocker(BattleMap map, Hex from, Hex to) {
        long length = HexLine.length(from, to);
        int start = map.level(from);
        int rise = map.level(to) - start;
        for (HexLine.Crossing crossing : HexLine.fromOrigin(from, to)) {
            // In half levels, times the length.
            long line = (2L * start + 1) * length + 2L * rise * crossing.along();
            Hex hex = from;
            boolean blocked = true;
            for (Hex offset : crossing.hexes()) {
                hex = from.shifted(offset.q(), offset.r());
                blocked &= map.contains(hex) && 2L * top(map, hex) * length > line;
            }
            if (blocked) {
                return Optional.of(hex);
            }
        }
        return Optional.empty();
    }

    /** The level of a hex's treetops or roofs, or of its ground where it has none. */
    public static int top(BattleMap map, Hex hex) {
        return map.level(hex) + map.terrain(hex).height();
    }

    /** Every other hex in sight within a range, in label order. */
    public static List<Hex> fieldOfView(BattleMap map, Hex from, int range) {
        return map.within(from, range).stream()
                .filter(hex -> !hex.equals(from) && isClear(map, from, hex))
                .toList();
    }
}
