package vedette.api.map;

import java.util.List;

/**
 * The shape of the ground, finer than hexes can hold it. It is only drawn: rules read each hex's level.
 *
 * @param spacing the yards between heights, on a square grid that starts at the map's top left corner
 * @param rows from the north; feet above the foot of level 0, from the west
 */
public record Relief(int spacing, List<List<Integer>> rows) {
    public static final int YARDS_A_HEX = 200;
    public static final int FEET_A_LEVEL = 30;

    public Relief {
        rows = rows.stream().<List<Integer>>map(List::copyOf).toList();
    }

    /** The height at a point of the grid; beyond its edge, at the nearest one. */
    public int feet(int across, int down) {
        List<Integer> row = rows.get(Math.max(0, Math.min(down, rows.size() - 1)));
        return row.get(Math.max(0, Math.min(across, row.size() - 1)));
    }
}
