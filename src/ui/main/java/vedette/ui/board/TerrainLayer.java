package vedette.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import vedette.ui.shell.BackgroundTasks;

/** The ground, in tiles painted off the JavaFX thread. Until a tile comes, a coarser picture stands in for it. */
final class TerrainLayer extends Group {
    /** A square of the map at a scale. */
    record Tile(double scale, int column, int row) {
        boolean touches(Rectangle2D area) {
            double side = SIDE / scale;
            return area.intersects(column * side, row * side, side, side);
        }
    }

    private static final int SIDE = 256;
    private static final Executor PAINTERS = Executors.newFixedThreadPool(
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1)), BackgroundTasks::daemon);

    private final TileCache cache;
    private final Map<Tile, ImageView> placed = new HashMap<>();
    private final Set<Tile> wanted = ConcurrentHashMap.newKeySet();
    private final ImageView overview = new ImageView();
    private final ZoomGroup coarse = new ZoomGroup(1);
    private ZoomGroup previous = new ZoomGroup(1);
    private ZoomGroup current = new ZoomGroup(1);

    private double scale;
    private @Nullable Camera followed;

    private volatile Backdrop backdrop;

    TerrainLayer(Backdrop first, SeatCamera seatCamera) {
        cache = seatCamera.tiles();
        backdrop = first;
        coarse.getChildren().add(overview);
        setManaged(false);
        show(first);
        // A screen that waits behind another, as behind its replay, keeps no tiles.
        sceneProperty().subscribe((was, scene) -> {
            if (scene == null) {
                scale = 0;
                placed.clear();
                wanted.clear();
                List.of(previous, current).forEach(plane -> plane.getChildren().clear());
            } else if (followed != null) {
                follow(followed);
            }
        });
    }

    /** Changes the ground. If its size changes too, have it {@link #follow} the camera again. */
    void show(Backdrop next) {
        show(next, tile -> true);
    }

    /** The same, for ground that differs only within an area of map pixels. Nothing else is painted again. */
    void show(Backdrop next, Rectangle2D changed) {
        show(next, tile -> tile.touches(changed));
    }

    private void show(Backdrop next, Predicate<Tile> differs) {
        backdrop = next;
        overview.setImage(next.overview());
        overview.setFitWidth(next.width());
        overview.setFitHeight(next.height());
        cache.turnTo(next, differs);
        placed.keySet().stream().filter(differs).forEach(this::fill);
    }

    void follow(Camera camera) {
        followed = camera;
        if (camera.scale() != scale) {
            scale = camera.scale();
            previous = wanted.isEmpty() ? current : previous;
            current = new ZoomGroup(camera.zoom());
            placed.clear();
            wanted.clear();
            getChildren().setAll(coarse, previous, current);
        }
        List.of(coarse, previous, current).forEach(plane -> plane.follow(camera));
        List<Tile> inView = inView(camera);
        wanted.retainAll(inView);
        placed.keySet().retainAll(inView);
        current.getChildren().retainAll(placed.values());
        inView.stream().filter(tile -> !placed.containsKey(tile)).forEach(tile -> place(tile, camera.density()));
        showStandIns();
    }

    /** Stops painting tiles that nobody will see, and frees those that are out of sight. */
    void abandon() {
        wanted.clear();
        cache.forget(tile -> !placed.containsKey(tile));
    }

    /** Nearest the middle first. */
    private List<Tile> inView(Camera camera) {
        Rectangle2D seen = camera.showing();
        double side = SIDE / scale;
        double right = Math.min(seen.getMaxX(), backdrop.width());
        double bottom = Math.min(seen.getMaxY(), backdrop.height());
        List<Tile> tiles = new ArrayList<>();
        for (int column = (int) Math.max(0, seen.getMinX() / side); column * side < right; column++) {
            for (int row = (int) Math.max(0, seen.getMinY() / side); row * side < bottom; row++) {
                tiles.add(new Tile(scale, column, row));
            }
        }
        tiles.sort(Comparator.comparingDouble(
                tile -> camera.centre().distance((tile.column() + 0.5) * side, (tile.row() + 0.5) * side)));
        return tiles;
    }

    private void place(Tile tile, double density) {
        ImageView view = new ImageView();
        view.setX(tile.column() * SIDE / density);
        view.setY(tile.row() * SIDE / density);
        view.setFitWidth(SIDE / density);
        view.setFitHeight(SIDE / density);
        placed.put(tile, view);
        current.getChildren().add(view);
        fill(tile);
    }

    private void fill(Tile tile) {
        cache.find(tile).ifPresentOrElse(image -> put(tile, image), () -> {
            if (wanted.add(tile)) {
                PAINTERS.execute(() -> paint(tile));
            }
        });
    }

    private void paint(Tile tile) {
        if (wanted.contains(tile)) {
            Backdrop source = backdrop;
            Image image = FxImages.of(
                    source.painter().paint(tile.scale(), tile.column() * SIDE, tile.row() * SIDE, SIDE, SIDE));
            Platform.runLater(() -> {
                cache.keep(source, tile, image);
                put(tile, image);
                if (wanted.remove(tile) && !source.equals(backdrop)) {
                    fill(tile);
                }
                showStandIns();
            });
        }
    }

    private void put(Tile tile, Image image) {
        Optional.ofNullable(placed.get(tile)).ifPresent(view -> view.setImage(image));
    }

    private void showStandIns() {
        coarse.setVisible(!wanted.isEmpty());
        if (wanted.isEmpty()) {
            previous.getChildren().clear();
        }
    }
}
