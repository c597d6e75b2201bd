package vedette.ui.play;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Offer;
import vedette.api.scenario.Side;
import vedette.api.view.SeatView;
import vedette.paint.PictureMode;
import vedette.ui.board.BackdropChoice;
import vedette.ui.control.Controls;
import vedette.ui.panel.RosterExport;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.OverlayLayers;
import vedette.ui.seat.SeatModel;
import vedette.ui.shell.Shell;

/** The menus that belong to a seat. They are taken off the menu bar when it leaves the screen. */
final class SeatMenus {
    private SeatMenus() {}

    static List<Menu> of(GameScreen screen, Handover handover, ScreenServices services, Runnable replay) {
        Shell shell = services.shell();
        SeatModel seatModel = screen.seatModel();
        MenuItem undo = Controls.item("Undo", () -> {
            if (!shell.hasSheet()) {
                seatModel.undo();
            }
        });
        // macOS gives a key to the menu bar even after a text field has used it.
        undo.acceleratorProperty()
                .bind(shell.sceneProperty()
                        .flatMap(Scene::focusOwnerProperty)
                        .map(owner -> !(owner instanceof TextInputControl))
                        .orElse(true)
                        .map(free -> free ? KeyCombination.valueOf("Shortcut+Z") : null));
        Menu orders = new Menu("_Orders");
        seatModel.view().subscribe(view -> {
            undo.setDisable(!view.canUndo());
            orders.getItems().setAll(undo);
            if (!view.counters().isEmpty()) {
                orders.getItems().add(Controls.item("Next counter that can act (N)", () -> seatModel.selectActor(1)));
            }
            orders.getItems().addAll(offered(seatModel));
        });
        Menu view = new Menu(
                "_View",
                null,
                Controls.item("Zoom in (+)", () -> screen.board().zoom(1)),
                Controls.item("Zoom out (-)", () -> screen.board().zoom(-1)),
                Controls.item("Whole map (0)", screen.board()::showWholeMap),
                Controls.item("Sight tool (S)", screen.board()::toggleSight),
                Controls.item("Units and contacts (L)", screen::showUnitList),
                layers(seatModel),
                looks(screen.board().backdropChoice()),
                new SeparatorMenuItem(),
                keyed(Controls.item("Replay", replay), "Shortcut+R"),
                Controls.item("Briefing", screen::showBriefing),
                Controls.item("Victory points", screen::showLedger),
                new RosterExport(services.games(), shell, services.tasks())
                        .menu(
                                "Export roster sheets",
                                seatModel.scenario(),
                                seatModel.view().getValue().seat(),
                                () -> {
                                    SeatView shown = seatModel.view().getValue();
                                    return () -> shown;
                                }),
                Controls.item("Show the hints again", screen::restoreHints));
        handover.passphrase().ifPresent(set -> view.getItems().add(Controls.item("A passphrase for this seat…", set)));
        view.getItems().addAll(curtain(handover));
        return List.of(orders, view);
    }

    static List<Menu> inReplay(Handover handover, Runnable close) {
        Menu view = new Menu("_View", null, keyed(Controls.item("Close the replay", close), "Shortcut+R"));
        view.getItems().addAll(curtain(handover));
        return List.of(view);
    }

    /** The orders that can be written, those about each other side, and the standing instructions. */
    private static List<MenuItem> offered(SeatModel seatModel) {
        OfferControls controls = new OfferControls(seatModel);
        List<MenuItem> items = new ArrayList<>();
        List<Offer> written = seatModel.offers().ofKind(Offer.Kind.FORCE).stream()
                .filter(offer -> !offer.questions().isEmpty())
                .map(offer -> offer.under(seatModel
                        .scenario()
                        .armies()
                        .force(offer.subject())
                        .map(Force::name)
                        .orElse(offer.subject())))
                .toList();
        if (!written.isEmpty()) {
            items.add(
                    new Menu("Write an order to", null, controls.folded(written).toArray(MenuItem[]::new)));
        }
        for (Side side : seatModel.scenario().sides()) {
            List<Offer> towards = seatModel.offers().about(Offer.Kind.STANDING, side.id());
            if (!towards.isEmpty()) {
                items.add(new Menu(side.name(), null, controls.items(towards).toArray(MenuItem[]::new)));
            }
        }
        List<Offer> standing = seatModel.offers().about(Offer.Kind.STANDING, "");
        if (!standing.isEmpty()) {
            items.add(new SeparatorMenuItem());
            items.addAll(controls.folded(standing));
        }
        return items;
    }

    private static Menu looks(BackdropChoice backdropChoice) {
        Menu menu = new Menu("Ground (P)");
        menu.setVisible(backdropChoice.hasPicture());
        ToggleGroup group = new ToggleGroup();
        for (PictureMode look : PictureMode.values()) {
            RadioMenuItem item = new RadioMenuItem(look.title());
            item.setToggleGroup(group);
            item.setOnAction(event -> backdropChoice.look().set(look));
            menu.addEventHandler(Menu.ON_SHOWING, event -> {
                item.setDisable(!backdropChoice.isReady());
                item.setSelected(look
                        == (backdropChoice.isReady() ? backdropChoice.look().get() : PictureMode.DRAWN));
            });
            menu.getItems().add(item);
        }
        return menu;
    }

    /** A switch for each kind of overlay that otherwise shows only with its unit. */
    private static Menu layers(SeatModel seatModel) {
        Menu menu = new Menu("Show for every unit");
        Runnable refill = () -> {
            menu.getItems().clear();
            for (String kind : OverlayLayers.kinds(seatModel.view().getValue())) {
                CheckMenuItem item = new CheckMenuItem(Names.capitalised(kind.replace('-', ' ')));
                item.setSelected(seatModel.layers().switchedOn().getValue().contains(kind));
                item.setOnAction(event -> seatModel.layers().toggle(kind));
                menu.getItems().add(item);
            }
            menu.setDisable(menu.getItems().isEmpty());
        };
        seatModel.view().subscribe(view -> refill.run());
        seatModel.layers().switchedOn().subscribe(refill);
        return menu;
    }

    private static List<MenuItem> curtain(Handover handover) {
        return handover.curtain()
                .map(drop ->
                        List.of(new SeparatorMenuItem(), keyed(Controls.item("Drop the curtain", drop), "Shortcut+L")))
                .orElse(List.of());
    }

    private static MenuItem keyed(MenuItem item, String keys) {
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }
}
