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
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import vedette.ui.shell.Errands;

/** The ground, in tiles painted off the JavaFX thread. Until a tile comes, a coarser picture stands in for it. */
final class TerrainLayer extends Group {
    /** A square of the map at a scale. */
    record Tile(double scale, int column, int row) {}

    private static final int SIDE = 256;
    private static final Executor PAINTERS = Executors.newFixedThreadPool(
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1)), Errands::daemon);

    private final Battlefield field;
    private final Viewpoint viewpoint;
    private final Map<Tile, ImageView> placed = new HashMap<>();
    private final Set<Tile> wanted = ConcurrentHashMap.newKeySet();
    private final ImageView overview;
    private final Plane coarse = new Plane(1);
    private Plane previous = new Plane(1);
    private Plane current = new Plane(1);
    private double scale;

    TerrainLayer(Battlefield field, Viewpoint viewpoint) {
        this.field = field;
        this.viewpoint = viewpoint;
        overview = new ImageView(field.overview());
        overview.setFitWidth(field.layout().width());
        overview.setFitHeight(field.layout().height());
        coarse.getChildren().add(overview);
        setManaged(false);
    }

    void follow(Camera camera) {
        if (camera.scale() != scale) {
            scale = camera.scale();
            previous = wanted.isEmpty() ? current : previous;
            current = new Plane(camera.zoom());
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

    /** Stops painting tiles that nobody will see. */
    void abandon() {
        wanted.clear();
    }

    /** Nearest the middle first. */
    private List<Tile> inView(Camera camera) {
        Rectangle2D seen = camera.showing();
        double side = SIDE / scale;
        double right = Math.min(seen.getMaxX(), field.layout().width());
        double bottom = Math.min(seen.getMaxY(), field.layout().height());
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
        viewpoint.tile(tile).ifPresentOrElse(view::setImage, () -> {
            wanted.add(tile);
            PAINTERS.execute(() -> paint(tile));
        });
    }

    private void paint(Tile tile) {
        if (wanted.contains(tile)) {
            Image image = Pictures.of(
                    field.terrain().paint(tile.scale(), tile.column() * SIDE, tile.row() * SIDE, SIDE, SIDE));
            Platform.runLater(() -> {
                viewpoint.keep(tile, image);
                wanted.remove(tile);
                Optional.ofNullable(placed.get(tile)).ifPresent(view -> view.setImage(image));
                showStandIns();
            });
        }
    }

    private void showStandIns() {
        coarse.setVisible(!wanted.isEmpty());
        previous.setVisible(!wanted.isEmpty());
    }
}
