package vedette.ui.staff;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.command.Offer;
import vedette.api.command.Reason;
import vedette.api.map.Hex;
import vedette.api.sheet.MissionTerms;
import vedette.api.sheet.TrayRow;
import vedette.api.view.SeatView;
import vedette.api.view.Track;
import vedette.ui.control.Controls;
import vedette.ui.control.Scroller;
import vedette.ui.seat.OfferControls;

/** The message on top of a seat's tray, with its place pinned on the map for as long as it is in sight. */
final class InTray extends VBox {
    static final String TITLE = "In-tray";

    /** @param requests those for fire that lie under the top message */
    private record Top(Optional<TrayRow> message, List<TrayRow> requests, List<Offer> offers) {}

    private final StaffModel staff;
    private final Group pin = new Group();
    private final Label behind = Controls.figure("", "muted");
    private Optional<Button> close = Optional.empty();
    private List<Hex> place = List.of();

    InTray(StaffModel staff) {
        this.staff = staff;
        setId("in-tray");
        getStyleClass().add("keeps-focus");
        pin.getStyleClass().add("message-pin");
        staff.board.drawUnder(pin);
        sceneProperty().subscribe(scene -> pin.setVisible(scene != null));
        staff.watch(this::top, this::refill);
        staff.watch(InTray::waiting, count -> behind.setText(count > 1 ? count - 1 + " more under it" : ""));
    }

    static int waiting(SeatView view) {
        return view.tracks().stream()
                .filter(track -> track.kind().equals("tray"))
                .mapToInt(Track::value)
                .sum();
    }

    /** Takes the map to the message's place, and the focus to its Close button. */
    void attend() {
        staff.board.reveal(place);
        close.ifPresent(Scroller::focus);
    }

    private Top top(SeatView view) {
        List<TrayRow> open =
                view.rows(TrayRow.class).stream().filter(row -> !row.closed()).toList();
        return new Top(
                open.stream().findFirst(),
                open.stream().skip(1).toList(),
                Stream.of("mission", "close")
                        .flatMap(verb -> staff.offers(verb).stream())
                        .toList());
    }

    private static List<Offer> offers(Top top, TrayRow row, String verb) {
        return top.offers().stream()
                .filter(offer -> offer.command().verb().equals(verb)
                        && offer.command().words().get(0).equals(Integer.toString(row.number())))
                .toList();
    }

    /** A request that lies under the top message can be granted or refused out of its turn. */
    private Node request(Top top, TrayRow row) {
        FlowPane links = Controls.styled(
                new FlowPane(Controls.link(
                        "Show",
                        () -> staff.board.reveal(row.message().place().stream().toList()))),
                "card-links");
        offers(top, row, "mission")
                .forEach(offer -> links.getChildren().add(Controls.link(offer.label(), () -> give(offer))));
        offers(top, row, "close").forEach(offer -> links.getChildren().add(Controls.link("Refuse", () -> give(offer))));
        return Controls.column(
                "paper-card",
                Controls.paragraph("No. " + row.number() + ". " + row.message().reads(staff.map())),
                links);
    }

    private void refill(Top top) {
        close = Optional.empty();
        place = top.message()
                .map(row -> row.message().place().stream().toList())
                .orElse(List.of());
        pin.getChildren().clear();
        if (top.message().isEmpty()) {
            getChildren().setAll(MessageCard.none("No message is waiting."));
            return;
        }
        TrayRow row = top.message().get();
        place.forEach(hex -> pin.getChildren().addAll(MapPins.at(staff, hex, Integer.toString(row.number()))));
        Node map = Controls.link("Show on the map", () -> staff.board.reveal(place));
        Controls.present(map, !place.isEmpty());
        getChildren()
                .setAll(
                        new MessageCard(row.message(), "No. " + row.number(), staff.map()),
                        Controls.row(
                                "tray-line",
                                Controls.label("Received " + staff.stamp(row.received()), "muted"),
                                Controls.spring(),
                                map));
        List<Offer> missions = offers(top, row, "mission");
        if (!missions.isEmpty()) {
            getChildren()
                    .add(Controls.styled(
                            new HBox(missions.stream().map(this::mission).toArray(Node[]::new)), "missions"));
        }
        offers(top, row, "close").forEach(offer -> addClose(offer, !missions.isEmpty()));
        top.requests().forEach(request -> getChildren().add(request(top, request)));
    }

    private void addClose(Offer offer, boolean refuses) {
        if (!staff.hasSheet("kept-messages")) {
            getChildren().add(Controls.paragraph("Given only once: take your notes first.", "given-once"));
        }
        Button button = OfferControls.once(Controls.button(refuses ? "Refuse, and close" : "Close", () -> give(offer)));
        button.setId("close-message");
        close = Optional.of(button);
        getChildren().add(Controls.row("tray-line", button, Controls.spring(), behind));
    }

    /** Its effect and its price are on its face. */
    private Node mission(Offer offer) {
        String type = offer.command().words().get(1);
        Label terms = Controls.label("", "small");
        Button button = OfferControls.once(Controls.button("", () -> give(offer), "mission"));
        button.setGraphic(Controls.column("mission-face", Controls.label(Names.capitalised(type), "strong"), terms));
        button.setId("mission-" + type);
        button.setMinWidth(0);
        button.setPrefWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        staff.seatModel
                .previews()
                .ask(
                        offer.command(),
                        verdict -> verdict.allowed().ifPresent(preview -> {
                            preview.subject(MissionTerms.class)
                                    .map(InTray::inWords)
                                    .ifPresent(terms::setText);
                            Stream<String> reasons = preview.reasons().stream().map(Reason::toString);
                            Controls.explained(
                                    button,
                                    Stream.concat(Stream.of(preview.title()), reasons)
                                            .collect(Collectors.joining(". ")));
                        }));
        return button;
    }

    private static String inWords(MissionTerms terms) {
        String way = terms.shift() > 0 ? " right" : terms.shift() < 0 ? " left" : "";
        return "shift " + Math.abs(terms.shift()) + way + "\nammunition " + terms.ammunition();
    }

    /** The focus does not pass to the next message's button: one Enter too many would close that for good. */
    private void give(Offer offer) {
        staff.board.requestFocus();
        staff.seatModel.playAside(offer.command());
        staff.seatModel.whenReady(() -> staff.board.reveal(place));
    }
}
