package vedette.ui.hosting;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import vedette.api.hosting.Attendance;
import vedette.api.play.Strength;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;

/** One seat in the lobby, with those who ask for it. */
final class SeatRow extends VBox {
    private final HostController host;
    private final Attendance.Holder seat;

    SeatRow(HostController host, Attendance.Holder seat, List<Attendance.Applicant> asking) {
        this.host = host;
        this.seat = seat;
        getStyleClass().add("tray-seat");
        Label awaited = Controls.figure("To move", "to-move");
        Controls.present(awaited, seat.awaited());
        getChildren()
                .add(Controls.row(
                        "seat-row",
                        Controls.figure(seat.name(), "strong"),
                        Controls.label(holder(), "muted"),
                        Controls.spring(),
                        awaited,
                        menu()));
        for (Attendance.Applicant player : asking) {
            Button admit =
                    Controls.button("Admit", () -> host.change(room -> room.answer(player.number(), true)), "primary");
            admit.setId("admit-" + seat.id());
            getChildren()
                    .add(Controls.row(
                            "seat-row",
                            Controls.label(player.name() + " asks for this seat"),
                            Controls.spring(),
                            Controls.button("Refuse", () -> host.change(room -> room.answer(player.number(), false))),
                            admit));
        }
    }

    private String holder() {
        if (!seat.computer().isEmpty()) {
            return "The computer (" + seat.computer() + ")";
        }
        if (seat.player().isEmpty()) {
            return seat.present() ? "Joined by link" : "Free";
        }
        return seat.player() + (seat.present() ? "" : ", not connected");
    }

    private Node menu() {
        MenuButton menu = new MenuButton("Seat");
        menu.setId("seat-menu-" + seat.id());
        menu.setAccessibleText("The seat " + seat.name());
        menu.setMinWidth(USE_PREF_SIZE);
        if (seat.computer().isEmpty()) {
            menu.getItems()
                    .addAll(
                            Controls.item("Play it at this computer", () -> host.playHere(seat.id())),
                            Controls.item("Copy its link", () -> host.copyLink(seat.id(), seat.name())));
        }
        Stream.of(Strength.values())
                .filter(strength -> strength.suits(host.game().scenario()))
                .forEach(strength -> menu.getItems()
                        .add(Controls.item(
                                "Give it to the computer: " + strength.rank(), () -> reseat(Optional.of(strength)))));
        if (isHeld() || !seat.computer().isEmpty()) {
            menu.getItems().add(Controls.item("Free the seat", () -> reseat(Optional.empty())));
        }
        return menu;
    }

    private boolean isHeld() {
        return seat.present() || !seat.player().isEmpty();
    }

    private void reseat(Optional<Strength> computer) {
        Runnable change = () -> host.change(room -> room.reseat(seat.id(), computer));
        if (isHeld()) {
            host.seating()
                    .services()
                    .shell()
                    .open(DialogPage.saying("Take " + seat.name() + " from its player?", "His link will stop working.")
                            .offering("Take the seat", change)
                            .closedBy("Leave it"));
        } else {
            change.run();
        }
    }
}
