package vedette.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import vedette.api.view.Counter;
import vedette.api.view.CounterStyle;
import vedette.api.view.Overlay;
import vedette.api.view.SeatView;
import vedette.client.ActedBadges;
import vedette.client.Descriptions;
import vedette.paint.BlockPainter;
import vedette.paint.CounterPlaces;
import vedette.paint.ImagePatch;
import vedette.paint.OverlayPainter;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.BackgroundTasks;

/** The counters, their tails and the rules' overlays, painted off the JavaFX thread at the camera's scale. */
final class CounterLayer extends Group {
    private record Look(Counter counter, CounterStyle style, boolean selected, double scale) {}

    private record Ground(Object subject, CounterStyle style, double scale) {}

    /** A picture where it lies. Its node is kept for as long as this is the same, so that a move repaints only itself. */
    private record Laid(Image image, double x, double y, double width, Optional<Counter> counter) {}

    private record Painted(Image image, java.awt.geom.Rectangle2D bounds) {}

    private final MapPainters field;
    private final SeatModel seatModel;
    private final BackgroundTasks tasks;
    private final CounterMotion motion;

    private final AtomicInteger latest = new AtomicInteger();

    // The painted pictures belong to the queued tasks' thread; the rest, to the JavaFX thread.
    private Map<Look, Image> faces = Map.of();
    private Map<Ground, List<Painted>> patches = Map.of();
    private ZoomGroup plane = new ZoomGroup(1);
    private KeptChildren<Laid, Node> nodes = new KeptChildren<>(plane.getChildren(), CounterLayer::node);
    private double planeZoom;
    private Camera camera;

    CounterLayer(MapPainters field, SeatModel seatModel, BackgroundTasks tasks, Camera camera) {
        this.field = field;
        this.seatModel = seatModel;
        this.tasks = tasks;
        this.camera = camera;

        setManaged(false);
        motion = new CounterMotion(field, seatModel.playback());
        seatModel.news().onMap().subscribe(this::repaint);
        seatModel.selected().subscribe(this::repaint);
        seatModel.layers().switchedOn().subscribe(this::repaint);
        sceneProperty().subscribe((was, scene) -> {
            if (scene == null) {
                forgetPictures();
            } else if (latest.get() > 0) {
                repaint();
            }
        });
    }

    void follow(Camera moved) {
        boolean stale = moved.scale() != camera.scale() || latest.get() == 0;
        camera = moved;
        plane.follow(camera);
        if (stale) {
            repaint();
        }
    }

    /** A screen that waits behind another paints them again when it comes back. */
    private void forgetPictures() {
        latest.incrementAndGet();
        nodes.show(List.of());
        tasks.queue(() -> {
            faces = Map.of();
            patches = Map.of();
        });
    }

    private void repaint() {
        int ticket = latest.incrementAndGet();
        SeatView view = seatModel.news().onMap().getValue();
        String selected = seatModel.selected().getValue();
        List<Overlay> overlays = seatModel.layers().showing(view, selected);
        Camera at = camera;
        tasks.queue(() -> ticket == latest.get() ? paint(view, overlays, selected, at) : List.<Laid>of(), pictures -> {
            if (ticket == latest.get()) {
                show(pictures, at.zoom());
                motion.take(view, nodes.shown().values(), at.zoom());
            }
        });
    }

    private void show(List<Laid> pictures, double zoom) {
        if (zoom != planeZoom) {
            planeZoom = zoom;
            plane = new ZoomGroup(zoom);
            nodes = new KeptChildren<>(plane.getChildren(), CounterLayer::node);
            getChildren().setAll(plane);
        }
        nodes.show(pictures);
        plane.follow(camera);
    }

    private List<Laid> paint(SeatView view, List<Overlay> overlays, String selected, Camera at) {
        List<Laid> pictures = new ArrayList<>(ground(view, overlays, at));
        List<CounterPlaces.Placement> placements =
                new ArrayList<>(new CounterPlaces(field.layout(), view.counters()).placements());
        placements.sort(Comparator.comparing(placed -> placed.counter().id().equals(selected)));
        Map<Look, Image> used = new HashMap<>();
        ActedBadges acted = new ActedBadges(view);
        for (CounterPlaces.Placement placed : placements) {
            Counter counter = placed.counter();
            Look look = new Look(
                    acted.on(counter),
                    field.style(view, counter.side()),
                    counter.id().equals(selected),
                    at.scale());
            Image image = Optional.ofNullable(faces.get(look))
                    .orElseGet(() -> BlockPainter.isFor(at.zoom())
                            ? FxImages.of(
                                    BlockPainter.paint(look.counter(), look.style(), look.scale(), look.selected()))
                            : field.picture(look.counter(), look.style(), look.scale(), look.selected()));
            used.put(look, image);
            double side = image.getWidth() / at.density();
            pictures.add(new Laid(
                    image,
                    at.snap(placed.x() * at.zoom() - side / 2),
                    at.snap(placed.y() * at.zoom() - side / 2),
                    side,
                    Optional.of(counter)));
        }
        faces = used;
        return pictures;
    }

    private List<Laid> ground(SeatView view, List<Overlay> overlays, Camera at) {
        OverlayPainter painter = new OverlayPainter(
                field.layout(),
                field.styles().in(view),
                overlays,
                field.styles().ownSide(view));
        Map<Ground, List<Painted>> used = new LinkedHashMap<>();
        for (Overlay overlay : painter.inOrder()) {
            keep(
                    used,
                    new Ground(List.of(overlay, painter.pile(overlay)), field.style(view, overlay.side()), at.scale()),
                    () -> painter.overlay(overlay, at.scale()));
        }
        for (Counter counter : view.counters()) {
            keep(
                    used,
                    new Ground(counter, field.style(view, counter.side()), at.scale()),
                    () -> painter.tail(counter, at.scale()));
        }
        patches = used;
        return used.values().stream()
                .flatMap(List::stream)
                .map(patch -> new Laid(
                        patch.image(),
                        at.snap(patch.bounds().getX() * at.zoom()),
                        at.snap(patch.bounds().getY() * at.zoom()),
                        patch.bounds().getWidth() * at.zoom(),
                        Optional.empty()))
                .toList();
    }

    private void keep(Map<Ground, List<Painted>> used, Ground key, Supplier<List<ImagePatch>> painter) {
        used.put(
                key,
                Optional.ofNullable(patches.get(key))
                        .orElseGet(() -> painter.get().stream()
                                .map(painted -> new Painted(FxImages.of(painted.image()), painted.bounds()))
                                .toList()));
    }

    private static Node node(Laid laid) {
        ImageView view = new ImageView(laid.image());
        view.setX(laid.x());
        view.setY(laid.y());
        view.setFitWidth(laid.width());
        view.setPreserveRatio(true);
        laid.counter().ifPresent(counter -> {
            view.getStyleClass().add("counter");
            view.setUserData(counter);
            view.setAccessibleText(Descriptions.counter(counter));
        });
        return view;
    }
}
