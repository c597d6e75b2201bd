package vedette.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import vedette.api.command.Offer;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.client.Descriptions;
import vedette.client.LineDrag;
import vedette.ui.control.Controls;
import vedette.ui.seat.HexChoices;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** The hex that the player is pointing at, by mouse or by the keyboard's cursor, and what he does to it. */
final class MapPointer {
    private final MapView map;
    private final MapPainters field;
    private final SeatModel seatModel;
    private final SightTool sight;
    private final OfferControls controls;
    private final HexTip tip = new HexTip();
    private final ObjectProperty<Optional<Hex>> at = new SimpleObjectProperty<>(Optional.empty());
    private final Group outline = new Group();
    private ContextMenu menu = new ContextMenu();
    private boolean byKeyboard;

    final ObjectProperty<Optional<MapTool>> tool = new SimpleObjectProperty<>(Optional.empty());
    final List<Function<Hex, List<MenuItem>>> moreItems = new ArrayList<>();

    MapPointer(MapView map, MapPainters field, SeatModel seatModel, SightTool sight) {
        this.map = map;
        this.field = field;
        this.seatModel = seatModel;
        this.sight = sight;
        controls = new OfferControls(seatModel);
        map.addOverCounters(outline);
        tip.setMouseTransparent(true);

        map.camera().subscribe(tip::hide);
        seatModel.view().subscribe(tip::hide);
        seatModel.selected().subscribe((was, id) -> {
            if (byKeyboard) {
                selectedHex().ifPresent(this::cursorTo);
            }
        });
    }

    ObservableValue<Optional<Hex>> at() {
        return at;
    }

    Node tip() {
        return tip;
    }

    /** The tool in hand, which gives way to the sight tool, and to an order that is waiting for a hex. */
    Optional<MapTool> inHand() {
        if (sight.on().get()) {
            return Optional.empty();
        }
        Optional<Offer> picking = seatModel.picking().getValue();
        return picking.isEmpty()
                ? tool.get()
                : picking.filter(LineDrag::isOffer).map(offer -> new LineTool(seatModel, offer));
    }

    boolean cursorShows() {
        return byKeyboard && at.get().isPresent();
    }

    void hover(Optional<Hex> hex) {
        if (byKeyboard || !hex.equals(at.get())) {
            byKeyboard = false;
            point(hex);
        }
    }

    /** The first press only shows the cursor: on the selected unit, or in the middle of the window. */
    void nudge(int across, int down) {
        Optional<Hex> next = cursorShows()
                ? at.get().map(hex -> new Hex(hex.column() + across, hex.row() + down))
                : selectedHex().or(() -> map.hexAt(new Point2D(map.getWidth() / 2, map.getHeight() / 2)));
        next.filter(field.layout().map()::contains).ifPresent(this::cursorTo);
    }

    /**
     * Clicks the hex that is pointed at.
     *
     * @param counter the counter under the mouse, which in a stack need not be the top one
     */
    void click(boolean insist, Optional<String> counter) {
        tip.hide();
        if (seatModel.playback().isBehind()) {
            // What he pointed at may have moved since, so the click gives no order.
            seatModel.playback().skip();
            return;
        }
        if (inHand().isPresent()) {
            at.get().ifPresent(inHand().get()::click);
            return;
        }
        at.get()
                .ifPresent(hex -> seatModel.whenReady(() -> {
                    if (sight.on().get()) {
                        sight.lookFrom(hex);
                    } else {
                        new HexChoices(seatModel, hex)
                                .click(insist, counter, orders -> pop(controls.items(orders), hex));
                    }
                }));
    }

    /** Every order that has to do with the hex pointed at, or else with the selected unit. */
    void openMenu() {
        tip.hide();
        seatModel.playback().close();
        at.get().or(this::selectedHex).ifPresent(hex -> seatModel.whenReady(() -> pop(menuFor(hex), hex)));
    }

    /** Closes the menu, and says whether it was open. */
    boolean closeMenu() {
        boolean open = menu.isShowing();
        menu.hide();
        return open;
    }

    private List<MenuItem> menuFor(Hex hex) {
        HexChoices choices = new HexChoices(seatModel, hex);
        List<MenuItem> items = new ArrayList<>(controls.items(choices.orders()));
        List<Counter> stack = seatModel.stack(hex);
        if (items.isEmpty() && !stack.isEmpty() && stack.stream().noneMatch(this::isSelected)) {
            choices.selectNext();
        }
        String unit = seatModel.selected().getValue();
        if (stack.stream().anyMatch(this::isSelected)) {
            items.addAll(controls.folded(seatModel.offers().about(Offer.Kind.UNIT, unit)));
            stack.stream()
                    .filter(this::isSelected)
                    .forEach(counter -> items.addAll(
                            controls.folded(seatModel.offers().about(Offer.Kind.STANDING, counter.side()))));
            List<Offer> division = seatModel.offers().forDivisionOf(unit);
            if (!division.isEmpty()) {
                items.add(new SeparatorMenuItem());
                items.add(OfferControls.heading(
                        seatModel.offers().divisionOf(unit).orElseThrow().name()));
                items.addAll(controls.folded(division));
            }
        }
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        stack.stream()
                .filter(counter -> !isSelected(counter))
                .forEach(counter -> items.add(
                        Controls.item("Select " + Descriptions.name(counter), () -> seatModel.select(counter.id()))));
        moreItems.forEach(more -> items.addAll(more.apply(hex)));
        items.add(Controls.item("What this hex sees", () -> {
            sight.on().set(true);
            sight.lookFrom(hex);
        }));
        return items;
    }

    private void pop(List<MenuItem> items, Hex hex) {
        menu.hide();
        menu = controls.menu(items);
        Point2D where = map.localToScreen(map.inWindow(hex));
        // The map keeps its light colours in the dark theme, and a menu of its own would take them.
        menu.show(map.getParent(), where.getX() + 16, where.getY() + 10);
    }

    private void cursorTo(Hex hex) {
        byKeyboard = true;
        map.move(camera -> camera.revealing(field.around(List.of(hex))));
        point(Optional.of(hex));
    }

    private void point(Optional<Hex> pointed) {
        at.set(pointed);
        tip.hide();
        outline.getChildren()
                .setAll(new MapShapes(field).hexes(pointed.stream().toList(), byKeyboard ? "cursor" : "hover"));
        if (pointed.isEmpty() || menu.isShowing() || seatModel.playback().isBehind()) {
            return;
        }
        Hex hex = pointed.get();
        String ground = Descriptions.hex(field.layout().map(), hex);
        List<Counter> stack = seatModel.stack(hex);
        map.setAccessibleText(Stream.concat(Stream.of(ground), stack.stream().map(Descriptions::counter))
                .collect(Collectors.joining(". ")));
        if (sight.on().get()) {
            sight.lookAt(hex);
            return;
        }
        inHand().ifPresentOrElse(held -> held.point(hex), new HexChoices(seatModel, hex)::point);
        boolean browsing = inHand().isEmpty()
                && seatModel.selected().getValue().isEmpty()
                && seatModel.picking().getValue().isEmpty();
        if (!stack.isEmpty() || browsing) {
            tip.offer(ground, stack, map.inWindow(hex), map.camera().getValue());
        }
    }

    private boolean isSelected(Counter counter) {
        return counter.id().equals(seatModel.selected().getValue());
    }

    private Optional<Hex> selectedHex() {
        return seatModel.counters(seatModel.selected().getValue()).stream()
                .map(Counter::hex)
                .findFirst();
    }
}
