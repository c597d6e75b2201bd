package vedette.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import vedette.api.map.Hex;

/** The mouse on the map: point, click, drag to pan, and wheel to zoom. */
final class MapMouse {
    /** A hand that shakes by less than this is clicking, not dragging. */
    private static final double SLACK = 5;

    /** A wheel's notch. A touchpad sends it in many small parts. */
    private static final double NOTCH = 30;

    private final MapView map;
    private final MapPointer pointer;
    private final Function<Point2D, Optional<String>> counterAt;
    /** The hexes that a tool has been dragged through; empty while a drag would pan. */
    private final List<Hex> trail = new ArrayList<>();

    private Point2D held = Point2D.ZERO;
    private boolean dragging;
    private boolean closedMenu;
    private double wheel;

    private MapMouse(MapView map, MapPointer pointer, Function<Point2D, Optional<String>> counterAt) {
        this.map = map;
        this.pointer = pointer;
        this.counterAt = counterAt;
    }

    /** {@code counterAt} names the counter that shows at a map pixel. */
    static void attach(MapView map, MapPointer pointer, Function<Point2D, Optional<String>> counterAt) {
        MapMouse mouse = new MapMouse(map, pointer, counterAt);
        map.setOnMouseMoved(event -> pointer.hover(map.hexAt(place(event))));
        map.setOnMouseExited(event -> pointer.hover(Optional.empty()));
        map.setOnMousePressed(mouse::press);
        map.setOnMouseDragged(mouse::drag);
        map.setOnMouseReleased(mouse::release);
        map.setOnScroll(mouse::roll);
        map.setOnContextMenuRequested(event -> {
            if (event.isKeyboardTrigger()) {
                pointer.openMenu();
            }
        });
    }

    private void press(MouseEvent event) {
        map.requestFocus();
        closedMenu = pointer.closeMenu();
        held = place(event);
        dragging = false;
        pointer.hover(map.hexAt(held));
        trail.clear();
        if (event.getButton() == MouseButton.PRIMARY && !event.isShiftDown()) {
            pointer.inHand()
                    .flatMap(tool -> map.hexAt(held).filter(tool::grabs))
                    .ifPresent(trail::add);
        }
    }

    private void extendTrail(Hex hex) {
        if (!hex.equals(trail.get(trail.size() - 1))) {
            trail.add(hex);
            pointer.hover(Optional.of(hex));
            pointer.inHand().ifPresent(tool -> tool.drag(List.copyOf(trail)));
        }
    }

    private void drag(MouseEvent event) {
        if (!trail.isEmpty()) {
            map.hexAt(place(event)).ifPresent(this::extendTrail);
            dragging = trail.size() > 1;
        } else if (dragging || held.distance(place(event)) > SLACK) {
            dragging = true;
            map.setCursor(Cursor.CLOSED_HAND);
            map.move(camera -> camera.dragged(place(event).subtract(held)));
            held = place(event);
        }
    }

    private void release(MouseEvent event) {
        // A flick can come with no drag event, and must not be taken for an order.
        drag(event);
        map.setCursor(Cursor.DEFAULT);
        // Control with the one button is the Mac's right click.
        boolean menu = event.getButton() == MouseButton.SECONDARY || event.isControlDown();
        if (trail.size() > 1) {
            pointer.inHand().ifPresent(tool -> tool.drop(List.copyOf(trail)));
        } else if (!dragging && menu) {
            pointer.openMenu();
        } else if (!dragging && !closedMenu && event.getButton() == MouseButton.PRIMARY) {
            pointer.click(
                    event.isShiftDown(), counterAt.apply(map.camera().getValue().toMap(held)));
        }
        dragging = false;
    }

    private void roll(ScrollEvent event) {
        wheel += event.getDeltaY();
        if (Math.abs(wheel) >= NOTCH) {
            int step = wheel > 0 ? 1 : -1;
            wheel = 0;
            map.move(camera -> camera.zoomed(step, new Point2D(event.getX(), event.getY())));
        }
    }

    private static Point2D place(MouseEvent event) {
        return new Point2D(event.getX(), event.getY());
    }
}
