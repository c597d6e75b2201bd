package vedette.ui.mail;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.client.ClockText;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.staff.LiveGame;

/**
 * The host's window in a live game, while the desk is shut. It passes the files, and shows no secret, so that where the
 * program umpires the host can play too.
 */
final class HostWindow extends StackPane {
    private final MailGameController mail;
    private final Label state = Controls.paragraph("", "strong");
    private final Label folder = Controls.paragraph("", "instruction");
    private final Label trouble = Controls.paragraph("", "mail-trouble");
    private final VBox seats = Controls.column("tray-seats");
    private final Button result;
    private List<String> people = List.of();

    HostWindow(MailGameController mail, Optional<Node> timer) {
        this.mail = mail;
        setId("end");
        Scenario scenario = mail.game().scenario();

        boolean attended = LiveGame.isAttended(scenario);
        Button desk = Controls.button("Open the umpire's desk", mail::openDesk);
        if (attended) {
            desk.getStyleClass().add("primary");
        }
        desk.setId("open-desk");
        result = Controls.button("See the result", mail::showResult, "primary");
        result.setId("see-result");
        ScrollPane seatPane = Controls.scrolling(seats);
        seatPane.setMinHeight(0);
        VBox page = Controls.column(
                "end-page", Controls.paragraph(scenario.title(), "sheet-title"), state, folder, trouble, seatPane);
        page.getChildren().add(mail.computerFault());
        timer.ifPresent(page.getChildren()::add);
        page.getChildren()
                .add(Controls.row(
                        "sheet-buttons",
                        Controls.paragraph(
                                attended
                                        ? "Messages go only when you end a period."
                                        : "The desk shows every secret: stay away from it if you play.",
                                "muted"),
                        Controls.spring(),
                        Controls.button("Shared folder…", mail::chooseFolder),
                        desk,
                        result));
        page.setId("exchange");
        page.setMaxHeight(USE_PREF_SIZE);
        getChildren().add(page);
        refill();
        WeakBinding.whileShown(this, mail.status()).subscribe((was, now) -> refill());
    }

    @Override
    public void requestFocus() {
        seats.requestFocus();
    }

    /** Whom the game is waiting for is not shown: that would tell a headquarters of the fighting. */
    private void refill() {
        MailStatus status = mail.status().getValue();
        boolean over = status.game().over();
        state.setText(
                over
                        ? "The battle is over."
                        : ClockText.dateAndTime(status.game().clock()) + ". This window runs the game: leave it open.");
        folder.setText(status.folder()
                .map(place ->
                        "Each player chooses Join a live game on his start screen, and names the folder " + place + ".")
                .orElse("The game has no shared folder, so nothing can pass."));
        trouble.setText(status.troubles().stream().findFirst().orElse(""));
        Controls.present(trouble, !status.troubles().isEmpty());
        Controls.present(result, over);
        seats.setDisable(status.folder().isEmpty());
        if (seats.getChildren().isEmpty() || !people.equals(status.game().correspondents())) {
            people = status.game().correspondents();
            seats.getChildren()
                    .setAll(mail.game().scenario().seats().stream()
                            .map(this::seat)
                            .toList());
        }
    }

    private Node seat(Seat seat) {
        Button open = Controls.button("Play it at this computer", () -> mail.openWindow(seat.id()));
        open.setId("window-" + seat.id());
        open.setAccessibleText("Play " + seat.name() + " at this computer");
        return Controls.row(
                "tray-seat",
                Controls.figure(seat.name(), "strong"),
                Controls.label(seat.id(), "muted"),
                Controls.spring(),
                people.contains(seat.id()) ? open : Controls.figure("The computer plays it", "muted"));
    }
}
