package vedette.content.imports;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import vedette.api.map.Grid;
import vedette.api.map.MapBuilder;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;

/**
 * The ground that a map's layers paint, from the lowest up, in Tiled's own coordinates. It wraps round in both
 * directions, so it holds any map that is small enough, wherever that lies.
 */
final class PaintedGround {
    static final int LARGEST = 500;

    private final TerrainKind[] terrain = new TerrainKind[LARGEST * LARGEST];
    private final int[] levels = new int[LARGEST * LARGEST];
    private final BitSet painted = new BitSet();
    private final IntSummaryStatistics across = new IntSummaryStatistics();
    private final IntSummaryStatistics down = new IntSummaryStatistics();

    PaintedGround() {
        Arrays.fill(terrain, TerrainKinds.of(Terrain.CLEAR));
    }

    /** Makes the map reach a hex. */
    void include(int x, int y) {
        across.accept(x);
        down.accept(y);
    }

    void paint(int x, int y, TileMeaning tile) {
        int index = index(x, y);
        include(x, y);
        painted.set(index);
        terrain[index] = tile.terrain().orElse(terrain[index]);
        levels[index] = tile.level().orElse(levels[index]);
    }

    int left() {
        return across.getMin();
    }

    int top() {
        return down.getMin();
    }

    int columns() {
        return across.getCount() == 0 ? 0 : across.getMax() - left() + 1;
    }

    int rows() {
        return down.getCount() == 0 ? 0 : down.getMax() - top() + 1;
    }

    /** How many hexes have no tile in any layer. */
    int bare() {
        return columns() * rows() - painted.cardinality();
    }

    void copyTo(MapBuilder map, Grid grid) {
        for (int x = 0; x < columns(); x++) {
            for (int y = 0; y < rows(); y++) {
                int index = index(left() + x, top() + y);
                map.terrain(grid.hex(x, y), terrain[index]).level(grid.hex(x, y), levels[index]);
            }
        }
    }

    private static int index(int x, int y) {
        return Math.floorMod(y, LARGEST) * LARGEST + Math.floorMod(x, LARGEST);
    }
}
