package vedette.ui.staff;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.command.Command;
import vedette.api.map.Hex;
import vedette.api.scenario.Side;
import vedette.api.sheet.QueueRow;
import vedette.api.view.SeatView;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.seat.OfferControls;

/** The waiting messages, each as it was sent beside as it will arrive. News changes only the entries that it concerns. */
final class QueuePage extends VBox {
    private final StaffModel staff;
    private final Group pins = new Group();
    private final VBox list = Controls.column("queue");
    private final KeptChildren<Optional<QueueRow>, Node> entries = new KeptChildren<>(
            list.getChildren(),
            message -> message.map(this::entry).orElseGet(() -> MessageCard.none("No message is waiting.")));

    QueuePage(StaffModel staff) {
        this.staff = staff;
        staff.board.draw(pins);
        setMinHeight(0);
        HBox noise = Controls.row("noise-line", Controls.caption("Noise"));
        for (Side side : staff.seatModel.scenario().sides()) {
            MenuButton menu = new MenuButton(
                    side.name(),
                    null,
                    Controls.item(
                            "Have some proposed", () -> staff.seatModel.playAside(Command.of("noise", side.id()))),
                    Controls.item("Write my own…", () -> VettingForm.noise(staff, side)));
            menu.setAccessibleText("Noise for the " + side.name() + " headquarters");
            menu.setId("noise-" + side.id());
            noise.getChildren().add(menu);
        }
        ScrollPane pane = Controls.scrolling(list);
        pane.setMinHeight(0);
        getChildren().addAll(noise, pane);
        staff.watch(SeatView::over, noise::setDisable);
        staff.watch(view -> view.rows(QueueRow.class), this::refill);
    }

    private void refill(List<QueueRow> queue) {
        List<Optional<QueueRow>> wanted = queue.isEmpty()
                ? List.of(Optional.empty())
                : queue.stream().map(Optional::of).toList();
        if (!wanted.containsAll(entries.shown().keySet())) {
            pins.getChildren().clear();
        }
        int focused = List.copyOf(list.getChildren()).stream()
                .map(Node::isFocusWithin)
                .toList()
                .indexOf(true);
        entries.show(wanted);
        // The focus passes to the entry in its place, but not to a button, where one Enter too many would act.
        if (focused >= 0 && list.getChildren().stream().noneMatch(Node::isFocusWithin)) {
            list.getChildren()
                    .get(Math.min(focused, list.getChildren().size() - 1))
                    .requestFocus();
        }
    }

    private HBox buttons(QueueRow message) {
        String number = Integer.toString(message.number());
        HBox buttons = Controls.row("entry-buttons");
        if (message.proposed()) {
            buttons.getChildren()
                    .add(button(
                            "Accept",
                            "accept-" + number,
                            () -> staff.seatModel.playAside(Command.of("accept", number)),
                            "primary"));
        }
        buttons.getChildren().add(button("Edit…", "edit-" + number, () -> VettingForm.edit(staff, message)));
        if (!message.proposed() && !message.arriving().equals(Optional.of(message.sent()))) {
            buttons.getChildren()
                    .add(button(
                            "Let it go as sent",
                            "restore-" + number,
                            () -> staff.seatModel.playAside(Command.of("amend", number, "original"))));
        }
        buttons.getChildren()
                .addAll(
                        button(
                                "Strike out",
                                "strike-" + number,
                                () -> staff.confirm(Command.of("strike", number), "Strike it out")),
                        Controls.spring(),
                        Controls.link("Show on the map", () -> show(message)));
        for (Node control : buttons.getChildren()) {
            if (control instanceof Labeled button) {
                button.setAccessibleText(button.getText() + ", no. " + number);
            }
        }
        return buttons;
    }

    private Node entry(QueueRow message) {
        return Controls.column(
                "queue-entry",
                Controls.row(
                        "entry-head",
                        Controls.label(
                                "No. " + message.number() + " · " + message.by() + " to "
                                        + message.to().name(),
                                "strong"),
                        Controls.spring(),
                        message.proposed()
                                ? Controls.figure("Proposed", "badge", "badge-rest-due")
                                : Controls.figure(
                                        "Has waited " + message.waits() + " of " + message.mostWaits(), "muted")),
                copies(message),
                buttons(message));
    }

    private Node copies(QueueRow message) {
        Node sent = new MessageCard(message.sent(), message.arriving().orElse(message.sent()), "", staff.map());
        Node arriving = message.arriving().isEmpty()
                ? MessageCard.none("It will never arrive.")
                : new MessageCard(message.arriving().get(), message.sent(), "", staff.map());
        return Controls.styled(
                new HBox(half("As sent", sent), half("Will arrive: " + message.fate(), arriving)), "copies");
    }

    private static Node button(String label, String id, Runnable action, String... classes) {
        Button button = OfferControls.once(Controls.button(label, action, classes));
        button.setId(id);
        return button;
    }

    private static Node half(String title, Node card) {
        VBox.setVgrow(card, Priority.ALWAYS);
        return StaffFields.share(Controls.caption(title), card);
    }

    /** An arrow runs from the place that was written to the one that will be read. */
    private void show(QueueRow message) {
        List<Hex> places = Stream.concat(Stream.of(message.sent()), message.arriving().stream())
                .flatMap(copy -> copy.place().stream())
                .distinct()
                .toList();
        pins.getChildren().setAll(MapPins.way(staff, places));
        places.forEach(hex -> pins.getChildren().addAll(MapPins.at(staff, hex, Integer.toString(message.number()))));
        staff.board.reveal(places);
    }
}
