package vedette.ui.board;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.scenario.Light;
import vedette.api.view.Counter;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.BackgroundTasks;

/** The map's layers, from the ground up, as one seat's camera sees them. */
final class MapView extends Pane {
    private static final int FURTHEST_OPENING = -2;

    private final MapPainters field;
    private final SeatModel seatModel;
    private final SeatCamera seatCamera;
    private final ObjectProperty<Camera> camera;
    private final TerrainLayer terrain;
    private final CounterLayer counters;
    private final DivisionLabels divisions;
    private final ZoomGroup under = new ZoomGroup(1);
    private final ZoomGroup over = new ZoomGroup(1);
    private final Region tint = Controls.styled(new Region(), "tint");
    private final Rectangle clip = new Rectangle();
    private final ObservableValue<Number> density = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::outputScaleXProperty)
            .orElse(1);

    private final CameraFollower follower;
    private boolean leading;

    MapView(MapPainters field, SeatModel seatModel, SeatCamera seatCamera, BackgroundTasks tasks) {
        this.field = field;
        this.seatModel = seatModel;
        this.seatCamera = seatCamera;
        camera = new SimpleObjectProperty<>(seatCamera.camera().orElseGet(() -> Camera.over(field.whole())));
        terrain = new TerrainLayer(field.backdropChoice().backdrop().getValue(), seatCamera);
        WeakBinding.whileShown(this, field.backdropChoice().backdrop()).subscribe((was, now) -> terrain.show(now));
        counters = new CounterLayer(field, seatModel, tasks, camera.get());
        divisions = new DivisionLabels(field, seatModel);
        Highlights highlights = new Highlights(field, seatModel);
        under.getChildren().addAll(highlights.underCounters());
        over.getChildren().addAll(highlights.overCounters());
        over.getChildren().add(new FightEffects(field, seatModel.playback()));
        over.setId("world");
        tint.setManaged(false);
        getChildren().addAll(terrain, tint, under, counters, divisions, over);
        getChildren().forEach(layer -> layer.setMouseTransparent(true));
        setId("map");
        setClip(clip);
        setFocusTraversable(true);
        setAccessibleRoleDescription("map");
        density.subscribe((was, now) -> fit());
        seatModel.shown().subscribe(view -> {
            for (Light light : Light.values()) {
                Controls.state(tint, Names.id(light), light == view.light());
            }
        });
        seatModel
                .selected()
                .subscribe((was, id) ->
                        reveal(seatModel.counters(id).stream().map(Counter::hex).toList()));
        follower = new CameraFollower(this, field, seatModel);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> follower.yieldToPlayer());
    }

    ObservableValue<Camera> camera() {
        return camera;
    }

    void addUnderCounters(Node shapes) {
        under.getChildren().add(shapes);
    }

    void addOverCounters(Node shapes) {
        over.getChildren().add(shapes);
    }

    /** Moves the camera at the player's wish. */
    void move(UnaryOperator<Camera> change) {
        follower.yieldToPlayer();
        place(change);
    }

    void place(UnaryOperator<Camera> change) {
        Camera moved = change.apply(camera.get());
        if (moved.width() > 0 && moved.height() > 0) {
            seatCamera.keep(moved);
            terrain.follow(moved);
            counters.follow(moved);
            divisions.follow(moved);
            under.follow(moved);
            over.follow(moved);
            camera.set(moved);
        }
    }

    void lead(MapView other) {
        camera.subscribe((was, now) -> {
            if (!other.leading) {
                leading = true;
                other.move(own -> own.like(now));
                leading = false;
            }
        });
    }

    /** Brings hexes into view, unless the pointer is at work on the map and they can be seen already. */
    void reveal(List<Hex> hexes) {
        if (!hexes.isEmpty() && seatCamera.camera().isPresent()) {
            Rectangle2D box = field.around(hexes);
            if (!isHover() || !camera.get().showing().intersects(box)) {
                move(now -> now.revealing(box));
            }
        }
    }

    Optional<Hex> hexAt(Point2D inWindow) {
        Point2D onMap = camera.get().toMap(inWindow);
        return field.layout().hexAt(onMap.getX(), onMap.getY());
    }

    Point2D inWindow(Hex hex) {
        return camera.get().toWindow(field.centre(hex));
    }

    void abandon() {
        follower.yieldToPlayer();
        terrain.abandon();
    }

    @Override
    public void resize(double width, double height) {
        boolean changed = width != getWidth() || height != getHeight();
        super.resize(width, height);
        if (changed) {
            clip.setWidth(width);
            clip.setHeight(height);
            tint.resize(width, height);
            fit();
        }
    }

    private void fit() {
        boolean first = seatCamera.camera().isEmpty();
        place(now -> {
            // A map that was made before the seat had a camera takes up the one that it has now.
            Camera own = now.width() == 0 ? seatCamera.camera().orElse(now) : now;
            Camera sized = own.sized(getWidth(), getHeight(), density.getValue().doubleValue());
            return first ? sized.framing(FirstCamera.view(field, seatModel), FURTHEST_OPENING) : sized;
        });
        follower.follow();
    }
}
