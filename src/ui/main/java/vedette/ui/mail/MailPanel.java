package vedette.ui.mail;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.mail.MailGame;
import vedette.api.view.Result;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;
import vedette.ui.staff.StaffLayout;

/** How the mail stands, and what to do about it. While the seat has commands to give, it keeps to a line or two. */
final class MailPanel extends VBox {
    private final MailGameController mail;
    private final SeatModel seatModel;
    private Optional<Button> main = Optional.empty();

    MailPanel(MailGameController mail, SeatModel seatModel) {
        this.mail = mail;
        this.seatModel = seatModel;
        setId("mail");
        setMinHeight(USE_PREF_SIZE);
        WeakBinding.whileShown(this, mail.status()).subscribe((was, now) -> refill());
        WeakBinding.whileShown(this, mail.tray().items()).subscribe((was, now) -> refill());
        seatModel.view().subscribe(view -> refill());
    }

    /** Presses the main button, if there is one. */
    void proceed() {
        main.ifPresent(Button::fire);
    }

    private void refill() {
        MailStatus status = mail.status().getValue();
        SeatView view = seatModel.view().getValue();
        main = Optional.empty();
        getChildren().setAll(head(status));
        status.troubles().stream()
                .findFirst()
                .ifPresent(trouble -> getChildren().add(Controls.paragraph(trouble, "mail-trouble")));
        // The view comes a moment before the status that goes with it.
        if (view.prompt().isEmpty() && !status.game().yourMove()) {
            direct(status, view);
        } else if (view.prompt().isPresent() && !status.isUmpire()) {
            getChildren()
                    .add(Controls.paragraph(
                            "You are making a plan. Nothing happens until you have sent it.", "mail-plan"));
            if (status.owes() && status.folder().isEmpty()) {
                Node send = Controls.link(
                        status.isInviting() ? "Send the invitation…" : "A file is due: send it…",
                        mail.sender()::sendDue);
                send.setId("send-due");
                getChildren().add(send);
            }
        }
    }

    private Node head(MailStatus status) {
        String sign = status.folder().isEmpty()
                ? "Share a folder…"
                : status.troubles().isEmpty() ? "Shared folder: on" : "Shared folder: held up";
        Node folder = Controls.link(sign, mail::chooseFolder);
        folder.setId("shared-folder");
        return Controls.row(
                "mail-head",
                Controls.caption(
                        SeatNames.name(seatModel.scenario(), status.game().seat()) + " by mail"),
                Controls.spring(),
                folder);
    }

    private void direct(MailStatus status, SeatView view) {
        if (view.over()) {
            Result result = view.result().orElseThrow();
            say(
                    result.title(),
                    status.owes()
                            ? "The battle is over. Send the last file, so that everyone has the result."
                            : result.explanation());
        } else if (mail.tray().items().getValue().isEmpty()) {
            say(status.heading(seatModel.scenario()), status.instruction(seatModel.scenario()));
        } else {
            say("A plan is in the tray", "Look at it first, if you wish. Nothing happens until you carry it out.");
        }
        if (status.isUmpire()) {
            // With many seats the tray scrolls, so those whose plans wait come first.
            Node[] rows = status.game().correspondents().stream()
                    .sorted(Comparator.comparing(seat -> mail.tray().from(seat).isEmpty()))
                    .map(seat -> trayRow(status, seat))
                    .toArray(Node[]::new);
            getChildren().add(Controls.styled(Controls.scrolling(Controls.column("tray-seats", rows)), "tray-pane"));
        }
        getChildren().add(buttons(status, view));
    }

    private void say(String heading, String instruction) {
        getChildren().addAll(Controls.paragraph(heading, "heading"), Controls.paragraph(instruction, "instruction"));
    }

    private Node buttons(MailStatus status, SeatView view) {
        FlowPane buttons = Controls.styled(new FlowPane(), "answers");
        if (status.owes()) {
            main = Optional.of(Controls.button(SendDialogs.verb(status) + "…", mail.sender()::send, "primary"));
        } else if (view.over()) {
            main = Optional.of(Controls.button("See the result", mail::showResult, "primary"));
        }
        main.ifPresent(button -> {
            button.setId(status.owes() ? "send-turn" : "see-result");
            buttons.getChildren().add(OfferControls.once(button));
        });
        if (status.game().condition() == MailGame.Condition.DISPLACED) {
            return buttons;
        }
        for (MailGame.Party party : status.game().awaited()) {
            String name = MailStatus.nameOf(party, seat -> SeatNames.name(seatModel.scenario(), seat));
            Button remind =
                    Controls.button("Remind " + name + "…", () -> mail.sender().remind(party));
            remind.setId("remind-" + party.seat());
            remind.setMinWidth(0);
            buttons.getChildren().add(remind);
        }
        if (!status.owes()) {
            String again =
                    status.folder().isPresent() || !status.game().awaited().isEmpty() ? "Send a note…" : "Send again…";
            buttons.getChildren().add(Controls.button(again, mail.sender()::send));
        }
        if (status.isUmpire() && StaffLayout.isStaffGame(seatModel.scenario())) {
            buttons.getChildren().add(Controls.button("Messages and op sheets", mail::openDesk));
        }
        if (view.canUndo()) {
            buttons.getChildren().add(Controls.button("Undo", seatModel::undo));
        }
        return buttons;
    }

    private Node trayRow(MailStatus status, String seat) {
        List<PendingTurnFiles.Item> items = mail.tray().from(seat);
        VBox row = Controls.column(
                "tray-seat",
                Controls.row(
                        "tray-head",
                        Controls.label(SeatNames.name(seatModel.scenario(), seat), "strong"),
                        Controls.spring(),
                        Controls.figure(items.isEmpty() ? state(status.game(), seat) : "In the tray", "muted")));
        for (PendingTurnFiles.Item item : items) {
            row.getChildren()
                    .add(Controls.row(
                            "tray-item",
                            Controls.label(Names.counted(item.look().orders().size(), "order", "orders")),
                            Controls.spring(),
                            Controls.button("Look", () -> mail.lookAt(item)),
                            Controls.button("Carry out", () -> mail.carryOut(item), "primary")));
        }
        return row;
    }

    private static String state(MailGame game, String seat) {
        if (game.owedTo().contains(seat)) {
            return "Is owed a file";
        }
        if (!game.party(seat).seated()) {
            return "Has not answered his invitation";
        }
        return game.waitingFor().contains(seat) ? "His plan is awaited" : "Has nothing to do";
    }
}
