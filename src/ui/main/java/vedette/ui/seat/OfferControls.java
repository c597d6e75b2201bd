package vedette.ui.seat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import vedette.api.Names;
import vedette.api.command.Offer;
import vedette.api.view.Offers;
import vedette.client.OfferGroups;
import vedette.ui.control.Controls;

/** Turns offers into buttons and menus. Pointing at any of them, or giving it the focus, previews it. */
public final class OfferControls {
    private final SeatModel seatModel;

    public OfferControls(SeatModel seatModel) {
        this.seatModel = seatModel;
    }

    public Button button(Offer offer, String... classes) {
        Button button = Controls.button(wording(offer), () -> seatModel.give(offer), classes);
        button.setUserData(offer);
        previewOn(button, offer);
        return once(button);
    }

    /** A greyed button, which says why when it is pointed at or pressed. */
    public Button button(Offers.Barred barred) {
        Button button = Controls.button(
                OfferGroups.heading(barred.offer()),
                () -> seatModel.explain(barred.offer().command()));
        Controls.state(button, "barred", true);
        previewOn(button, barred.offer());
        return Controls.explained(
                button,
                OfferGroups.heading(barred.offer()) + ": not now. "
                        + barred.why().reason());
    }

    /** Makes a button deaf to the second half of a double click, which would land on whatever took its place. */
    public static Button once(Button button) {
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getClickCount() > 1) {
                event.consume();
            }
        });
        return button;
    }

    /** A button for each lone offer, and a menu for each group. */
    public List<Button> buttons(List<Offer> offers) {
        List<Button> buttons = new ArrayList<>();
        OfferGroups.grouped(offers).forEach((heading, group) -> {
            if (heading.isEmpty()) {
                group.forEach(offer -> buttons.add(button(offer)));
            } else {
                buttons.add(menuButton(
                        heading, group.stream().map(offer -> offer.under("")).toList()));
            }
        });
        return buttons;
    }

    public Button menuButton(String label, List<Offer> offers) {
        Button button = Controls.button(label, () -> {}, "opens-menu");
        button.setGraphic(Controls.styled(new Region(), "chevron"));
        button.setOnAction(event -> menu(items(offers)).show(button, javafx.geometry.Side.BOTTOM, 0, 2));
        return button;
    }

    /** A flat list of offers, each group under its heading. */
    public List<MenuItem> items(List<Offer> offers) {
        List<MenuItem> items = new ArrayList<>();
        OfferGroups.grouped(offers).forEach((heading, group) -> {
            if (!heading.isEmpty()) {
                items.addAll(
                        items.isEmpty()
                                ? List.of(heading(heading))
                                : List.of(new SeparatorMenuItem(), heading(heading)));
            }
            group.forEach(offer -> items.add(item(offer)));
        });
        return items;
    }

    /** The same, with each group folded into a menu of its own. */
    public List<MenuItem> folded(List<Offer> offers) {
        List<MenuItem> items = new ArrayList<>();
        OfferGroups.grouped(offers).forEach((heading, group) -> {
            List<MenuItem> members = group.stream().map(this::item).toList();
            items.addAll(heading.isEmpty() ? members : List.of(submenu(heading, members)));
        });
        return items;
    }

    public ContextMenu menu(List<MenuItem> items) {
        ContextMenu menu = new ContextMenu(items.toArray(MenuItem[]::new));
        menu.setOnShown(event -> {
            previewOn(items);
            Platform.runLater(() -> focusFirst(menu));
        });
        menu.setOnHidden(event -> seatModel.previews().clear());
        return menu;
    }

    /** A heading is a separator with words, so that the arrow keys pass over it. */
    public static MenuItem heading(String text) {
        SeparatorMenuItem heading = new SeparatorMenuItem();
        heading.setContent(Controls.label(Names.capitalised(text), "menu-heading"));
        return heading;
    }

    public void previewOn(Node node, Offer offer) {
        if (!offer.needsHex()) {
            Consumer<Boolean> attend = on -> {
                if (on) {
                    seatModel.previews().show(offer.command());
                }
            };
            node.hoverProperty().subscribe((was, on) -> attend.accept(on));
            node.focusedProperty().subscribe(attend);
        }
    }

    /** The menu learns which row Enter means only when the focus changes after it is shown. */
    private static void focusFirst(ContextMenu menu) {
        menu.getSkin().getNode().requestFocus();
        menu.getItems().stream()
                .filter(item -> !(item instanceof SeparatorMenuItem))
                .map(MenuItem::getStyleableNode)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(Node::requestFocus);
    }

    private Menu submenu(String heading, List<MenuItem> items) {
        Menu menu = new Menu(heading, null, items.toArray(MenuItem[]::new));
        // A submenu says that it is shown just before its rows are made.
        menu.setOnShown(event -> Platform.runLater(() -> previewOn(items)));
        return menu;
    }

    private void previewOn(List<MenuItem> items) {
        for (MenuItem item : items) {
            if (item.getUserData() instanceof Offer offer && item.getStyleableNode() != null) {
                item.getStyleableNode().setUserData(offer);
                previewOn(item.getStyleableNode(), offer);
            }
        }
    }

    private MenuItem item(Offer offer) {
        MenuItem item = Controls.item(wording(offer), () -> seatModel.give(offer));
        item.setUserData(offer);
        return item;
    }

    private static String wording(Offer offer) {
        return offer.needsHex() && !offer.label().endsWith("…") ? offer.label() + "…" : offer.label();
    }
}
