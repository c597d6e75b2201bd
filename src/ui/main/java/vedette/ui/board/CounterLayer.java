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
import vedette.ui.paint.CounterPainter;
import vedette.ui.paint.OverlayPainter;
import vedette.ui.paint.Stacks;
import vedette.ui.seat.Sitting;
import vedette.ui.shell.Errands;

/** The counters, their tails and the rules' overlays, painted off the JavaFX thread at the camera's scale. */
final class CounterLayer extends Group {
    private record Look(Counter counter, CounterStyle style, boolean selected, double scale) {}

    private record Ground(Object subject, CounterStyle style, double scale) {}

    private record Patch(Image image, java.awt.geom.Rectangle2D bounds) {}

    private final Battlefield field;
    private final Sitting sitting;
    private final Errands errands;

    private final AtomicInteger latest = new AtomicInteger();

    // The painted pictures belong to the errands' thread; the rest, to the JavaFX thread.
    private Map<Look, Image> faces = Map.of();
    private Map<Ground, List<Patch>> patches = Map.of();
    private Plane plane = new Plane(1);
    private Camera camera;

    CounterLayer(Battlefield field, Sitting sitting, Errands errands, Camera camera) {
        this.field = field;
        this.sitting = sitting;
        this.errands = errands;
        this.camera = camera;

        setManaged(false);
        sitting.view().subscribe(this::repaint);
        sitting.selected().subscribe(this::repaint);
        sitting.layers().switchedOn().subscribe(this::repaint);
    }

    void follow(Camera moved) {
        boolean stale = moved.scale() != camera.scale() || latest.get() == 0;
        camera = moved;
        plane.follow(camera);
        if (stale) {
            repaint();
        }
    }

    private void repaint() {
        int ticket = latest.incrementAndGet();
        SeatView view = sitting.view().getValue();
        String selected = sitting.selected().getValue();
        List<Overlay> overlays = sitting.layers().showing(view, selected);
        Camera at = camera;
        errands.queue(() -> ticket == latest.get() ? paint(view, overlays, selected, at) : List.<Node>of(), nodes -> {
            if (ticket == latest.get()) {
                plane = new Plane(at.zoom());
                plane.getChildren().setAll(nodes);
                plane.follow(camera);
                getChildren().setAll(plane);
            }
        });
    }

    private List<Node> paint(SeatView view, List<Overlay> overlays, String selected, Camera at) {
        List<Node> nodes = new ArrayList<>(ground(view, overlays, at));
        List<Stacks.Placement> placements = new ArrayList<>(new Stacks(field.layout(), view.counters()).placements());
        placements.sort(Comparator.comparing(placed -> placed.counter().id().equals(selected)));
        Map<Look, Image> used = new HashMap<>();
        for (Stacks.Placement placed : placements) {
            Counter counter = placed.counter();
            Look look = new Look(
                    counter, field.style(view, counter.side()), counter.id().equals(selected), at.scale());
            Image image = Optional.ofNullable(faces.get(look))
                    .orElseGet(() ->
                            Pictures.of(CounterPainter.paint(counter, look.style(), look.scale(), look.selected())));
            used.put(look, image);
            double side = image.getWidth() / at.density();
            Node node = picture(
                    image,
                    at.snap(placed.x() * at.zoom() - side / 2),
                    at.snap(placed.y() * at.zoom() - side / 2),
                    side);
            node.getStyleClass().add("counter");
            node.setUserData(counter);
            node.setAccessibleText(Descriptions.counter(counter));
            nodes.add(node);
        }
        faces = used;
        return nodes;
    }

    private List<Node> ground(SeatView view, List<Overlay> overlays, Camera at) {
        OverlayPainter painter = new OverlayPainter(
                field.layout(),
                field.styles().in(view),
                overlays,
                field.styles().ownSide(view));
        Map<Ground, List<Patch>> used = new LinkedHashMap<>();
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
                .map(patch -> picture(
                        patch.image(),
                        at.snap(patch.bounds().getX() * at.zoom()),
                        at.snap(patch.bounds().getY() * at.zoom()),
                        patch.bounds().getWidth() * at.zoom()))
                .toList();
    }

    private void keep(Map<Ground, List<Patch>> used, Ground key, Supplier<List<OverlayPainter.Patch>> painter) {
        used.put(
                key,
                Optional.ofNullable(patches.get(key))
                        .orElseGet(() -> painter.get().stream()
                                .map(painted -> new Patch(Pictures.of(painted.image()), painted.bounds()))
                                .toList()));
    }

    private static Node picture(Image image, double x, double y, double width) {
        ImageView view = new ImageView(image);
        view.setX(x);
        view.setY(y);
        view.setFitWidth(width);
        view.setPreserveRatio(true);
        return view;
    }
}
