package vedette.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import vedette.api.map.Hex;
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

    /** A long march is one picture, so close up it is stretched rather than painted larger than this. */
    private static final double LARGEST_PATCH = 3000;

    private final Battlefield field;
    private final Sitting sitting;
    private final Errands errands;

    private final AtomicInteger latest = new AtomicInteger();

    // The painted pictures belong to the errands' thread; the rest, to the JavaFX thread.
    private Map<Look, Image> faces = Map.of();
    private Map<Ground, Patch> patches = Map.of();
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
        OverlayPainter painter =
                new OverlayPainter(field.layout(), field.styles().in(view));
        Map<Ground, Patch> used = new LinkedHashMap<>();
        for (Overlay overlay : overlays) {
            Ground key = key(overlay, field.style(view, overlay.side()), overlay.hexes(), at);
            patch(used, key, scale -> painter.overlay(overlay, scale));
        }
        for (Counter counter : view.counters()) {
            Ground key = key(counter, field.style(view, counter.side()), counter.tail(), at);
            patch(used, key, scale -> painter.tail(counter, scale));
        }
        patches = used;
        return used.values().stream()
                .map(patch -> picture(
                        patch.image(),
                        at.snap(patch.bounds().getX() * at.zoom()),
                        at.snap(patch.bounds().getY() * at.zoom()),
                        patch.bounds().getWidth() * at.zoom()))
                .toList();
    }

    /** With no hexes there is nothing to paint, and the scale is 0. */
    private Ground key(Object subject, CounterStyle style, List<Hex> hexes, Camera at) {
        if (hexes.isEmpty()) {
            return new Ground(subject, style, 0);
        }
        Rectangle2D box = field.around(hexes);
        return new Ground(
                subject, style, Math.min(at.scale(), LARGEST_PATCH / Math.max(box.getWidth(), box.getHeight())));
    }

    private void patch(Map<Ground, Patch> used, Ground key, Function<Double, OverlayPainter.Patch> painter) {
        if (key.scale() > 0) {
            used.put(key, Optional.ofNullable(patches.get(key)).orElseGet(() -> {
                OverlayPainter.Patch painted = painter.apply(key.scale());
                return new Patch(Pictures.of(painted.image()), painted.bounds());
            }));
        }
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
