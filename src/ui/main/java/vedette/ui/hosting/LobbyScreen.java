package vedette.ui.hosting;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.hosting.Attendance;
import vedette.api.scenario.Scenario;
import vedette.client.ClockText;
import vedette.ui.control.Controls;
import vedette.ui.control.KeptChildren;
import vedette.ui.staff.LiveGame;
import vedette.ui.staff.TimerBar;

/** The host's screen: the QR code, and who has joined and who is awaited. */
final class LobbyScreen extends StackPane {
    /** How the players get in. */
    record Invitation(boolean onNetwork, String link, List<List<Boolean>> qrCode) {}

    private record Place(Attendance.Holder seat, List<Attendance.Applicant> asking) {}

    private static final List<Integer> TIMERS = List.of(0, 30, 60, 120, 300, 600);

    private final HostController host;
    private final Label state = Controls.paragraph("", "strong");
    private final Label trouble = Controls.paragraph("", "mail-trouble");
    private final VBox seats = Controls.column("tray-seats");
    private final Button result;

    /** A row is made again only when it changes, so that no menu closes under the pointer. */
    private final KeptChildren<Place, Node> rows;

    LobbyScreen(HostController host, Invitation invitation) {
        this.host = host;
        rows = new KeptChildren<>(seats.getChildren(), place -> new SeatRow(host, place.seat(), place.asking()));
        setId("end");
        Scenario scenario = host.game().scenario();
        result = host.game().hasMap()
                ? Controls.button("See the result", host::showResult, "primary")
                : Controls.button("Keep the sheets", host::keepSheets, "primary");
        result.setId("see-result");
        Button desk = Controls.button("Open the umpire's desk", host::openDesk);
        desk.setId("open-desk");
        Hyperlink tablet = Controls.link("Umpire from a tablet…", host::showUmpiresCode);
        Controls.present(tablet, !host.game().hasMap());
        ScrollPane seatPane = Controls.scrolling(seats);
        seatPane.setMinHeight(0);
        HBox.setHgrow(seatPane, Priority.ALWAYS);
        ScrollPane invitationPane = Controls.styled(Controls.scrolling(invitation(invitation)), "invitation-pane");
        invitationPane.setMinHeight(0);
        VBox page = Controls.column(
                "end-page",
                Controls.paragraph(scenario.title(), "sheet-title"),
                state,
                trouble,
                Controls.styled(new HBox(invitationPane, seatPane), "lobby-body"));
        if (LiveGame.isAttended(scenario)) {
            page.getChildren().add(new TimerBar(host.seating().timer(), new SimpleStringProperty("Messages")));
        }
        page.getChildren()
                .add(Controls.row(
                        "sheet-buttons",
                        Controls.link("Stop hosting", host::stopHosting),
                        tablet,
                        Controls.spring(),
                        Controls.paragraph("The desk shows every secret.", "muted"),
                        desk,
                        result));
        page.setId("lobby");
        page.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(page);
        Stream.of(trouble, result).forEach(node -> Controls.present(node, false));
    }

    @Override
    public void requestFocus() {
        seats.requestFocus();
    }

    void show(HostController.Status status) {
        Attendance attendance = status.attendance();
        state.setText(
                status.over()
                        ? "The battle is over."
                        : ClockText.dateAndTime(status.clock()) + ". This window runs the game: leave it open.");
        trouble.setText(attendance.trouble());
        Controls.present(trouble, !attendance.trouble().isEmpty());
        Controls.present(result, status.over() || !host.game().hasMap());
        rows.show(attendance.seats().stream()
                .map(seat -> new Place(
                        seat,
                        attendance.requests().stream()
                                .filter(request -> request.seat().equals(seat.id()))
                                .toList()))
                .toList());
    }

    private Node invitation(Invitation invitation) {
        VBox box = Controls.column("invitation");
        if (invitation.onNetwork()) {
            TextField link = new TextField(invitation.link());
            link.setEditable(false);
            link.setId("lobby-link");
            link.setAccessibleText("The lobby's link");
            box.getChildren()
                    .addAll(
                            new QrView(invitation.qrCode()),
                            Controls.paragraph(
                                    "Each player scans this on the same Wi-Fi, and asks for a seat.", "instruction"),
                            link,
                            Controls.link("Shut the network out", () -> host.serve(HostingChoice.THIS_COMPUTER)));
        } else {
            Button open = Controls.button(
                    "Host on this network", () -> host.serve(HostingChoice.NETWORK), "primary", "large");
            open.setId("host-on-network");
            box.getChildren()
                    .addAll(
                            Controls.paragraph(
                                    "Only this computer can reach the game so far. Let the network in, and a QR code takes each player's phone to the lobby.",
                                    "instruction"),
                            open);
        }
        box.getChildren().addAll(Controls.link("Open the projector", host::openProjector), timer());
        return box;
    }

    private Node timer() {
        ComboBox<String> list = new ComboBox<>(FXCollections.observableList(
                TIMERS.stream().map(LobbyScreen::length).toList()));
        list.getSelectionModel().selectFirst();
        list.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((was, now) -> host.change(room -> room.setTimer(TIMERS.get(now.intValue()))));
        list.setId("step-timer");
        return Controls.row(
                "seat-row",
                Controls.figure("Time for a move"),
                Controls.explained(list, "When it runs out, the player's standing orders end his move."));
    }

    private static String length(int seconds) {
        if (seconds == 0) {
            return "No limit";
        }
        return seconds < TimeUnit.MINUTES.toSeconds(1)
                ? seconds + " seconds"
                : Names.counted((int) TimeUnit.SECONDS.toMinutes(seconds), "minute", "minutes");
    }
}
