package vedette.ui.board;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import vedette.ui.board.TerrainLayer.Tile;

/** The tiles that were last painted from one backdrop. */
final class TileCache {
    /** A tile and its texture take half a megabyte, and each seat's may have a sixteenth of the heap. */
    private static final long MOST_TILES = Math.min(300, Runtime.getRuntime().maxMemory() >> 23);

    private final Map<Tile, Image> tiles = new LinkedHashMap<>(16, 0.75f, true);
    private @Nullable Backdrop source;

    /** Changes to another backdrop, and forgets the tiles in which it differs. */
    void turnTo(Backdrop backdrop, Predicate<Tile> differs) {
        if (!backdrop.equals(source)) {
            source = backdrop;
            forget(differs);
        }
    }

    void forget(Predicate<Tile> unwanted) {
        tiles.keySet().removeIf(unwanted);
    }

    Optional<Image> find(Tile tile) {
        return Optional.ofNullable(tiles.get(tile));
    }

    void keep(Backdrop paintedFrom, Tile tile, Image image) {
        if (paintedFrom.equals(source)) {
            tiles.put(tile, image);
        }
        if (tiles.size() > MOST_TILES) {
            tiles.remove(tiles.keySet().iterator().next());
        }
    }
}
