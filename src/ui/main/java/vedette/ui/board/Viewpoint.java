package vedette.ui.board;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.Image;

/**
 * One seat's camera, kept between its sittings, and the tiles painted for it. Tiles are not shared, since ground that
 * came up sharp at once would tell where the opponent had been looking.
 */
public final class Viewpoint {
    private static final int MOST_TILES = 400;

    private final Map<TerrainLayer.Tile, Image> tiles;
    private Optional<Camera> camera;

    public Viewpoint() {
        tiles = new LinkedHashMap<>(16, 0.75f, true);
        camera = Optional.empty();
    }

    /** For the same seat: it starts where the other is, and can be moved without moving that one. */
    public Viewpoint(Viewpoint other) {
        tiles = other.tiles;
        camera = other.camera;
    }

    Optional<Camera> camera() {
        return camera;
    }

    void keep(Camera latest) {
        camera = Optional.of(latest);
    }

    Optional<Image> tile(TerrainLayer.Tile tile) {
        return Optional.ofNullable(tiles.get(tile));
    }

    void keep(TerrainLayer.Tile tile, Image image) {
        tiles.put(tile, image);
        if (tiles.size() > MOST_TILES) {
            tiles.remove(tiles.keySet().iterator().next());
        }
    }
}
