package vedette.server.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vedette.api.library.Library;
import vedette.api.scenario.Scenario;
import vedette.paint.ForceMarks;
import vedette.paint.MapLayout;
import vedette.paint.PictureMode;
import vedette.paint.SideStyles;
import vedette.paint.Sprite;
import vedette.paint.TerrainPainter;
import vedette.paint.TilePainter;

/** A game's map and colours, which are no secret. Any thread may use it. */
public final class Ground {
    private static final int TILE = 256;
    private static final int FURTHEST_ZOOM = -6;
    private static final int NEAREST_ZOOM = 2;

    final MapLayout layout;
    final SideStyles styles;
    final ForceMarks marks;
    private final Library library;
    private final Map<List<Integer>, byte[]> tiles = Pictures.latest(150);
    private @Nullable TilePainter painter;

    public Ground(Scenario scenario, Library library) {
        this.library = library;
        layout = MapLayout.of(scenario);
        styles = new SideStyles(scenario, library::style);
        marks = new ForceMarks(scenario);
    }

    /** A square at a scale of two to the power {@code zoom}; empty if it is off the map. */
    public Optional<byte[]> tile(int zoom, int column, int row) {
        double scale = Math.pow(2, zoom);
        if (zoom < FURTHEST_ZOOM
                || zoom > NEAREST_ZOOM
                || column < 0
                || row < 0
                || column > layout.width() * scale / TILE
                || row > layout.height() * scale / TILE) {
            return Optional.empty();
        }
        List<Integer> place = List.of(zoom, column, row);
        byte[] png =
                Optional.ofNullable(tiles.get(place)).orElseGet(() -> Sprite.tile(painter(), scale, column, row, TILE));
        tiles.put(place, png);
        return Optional.of(png);
    }

    private synchronized TilePainter painter() {
        if (painter == null) {
            TerrainPainter drawn = new TerrainPainter(layout);
            painter = drawn.on(library.scans().open(layout.map(), share -> {}), PictureMode.PICTURE);
        }
        return painter;
    }
}
