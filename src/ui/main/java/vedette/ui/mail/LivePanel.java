package vedette.ui.mail;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;

/** How a live game stands for a player. Files come and go by themselves, so it has little to ask of him. */
final class LivePanel extends VBox {
    private final MailGameController mail;
    private final SeatModel seatModel;

    LivePanel(MailGameController mail, SeatModel seatModel) {
        this.mail = mail;
        this.seatModel = seatModel;
        setId("mail");
        setMinHeight(USE_PREF_SIZE);
        WeakBinding.whileShown(this, mail.status()).subscribe((was, now) -> refill());
        seatModel.view().subscribe(view -> refill());
    }

    void proceed() {
        if (seatModel.view().getValue().over()) {
            mail.showResult();
        }
    }

    private void refill() {
        MailStatus status = mail.status().getValue();
        SeatView view = seatModel.view().getValue();
        String sign = status.folder().isEmpty()
                ? "Share a folder…"
                : !status.troubles().isEmpty()
                        ? "Live: held up"
                        : status.game().withUmpire() > 0 ? "Live: sending…" : "Live";
        Node folder = Controls.link(sign, mail::chooseFolder);
        folder.setId("shared-folder");
        getChildren()
                .setAll(Controls.row(
                        "mail-head",
                        Controls.caption(SeatNames.name(seatModel.scenario(), view.seat())),
                        Controls.spring(),
                        folder));
        status.troubles().stream()
                .findFirst()
                .ifPresent(trouble -> getChildren().add(Controls.paragraph(trouble, "mail-trouble")));
        if (view.over()) {
            Button result = Controls.button("See the result", mail::showResult, "primary");
            result.setId("see-result");
            getChildren().addAll(Controls.paragraph(view.result().orElseThrow().title(), "heading"), result);
        } else if (view.prompt().isEmpty()) {
            boolean planSent = view.waitingFor().isEmpty() || view.waitingFor().contains(view.seat());
            getChildren()
                    .add(Controls.paragraph(
                            planSent ? "With the umpire" : SeatNames.next(seatModel.scenario(), view), "heading"));
        } else if (view.canUndo()) {
            Node send = Controls.link("Carry them out now", mail.sender()::sendAtOnce);
            send.setId("send-moves");
            getChildren()
                    .add(Controls.column(
                            "mail-plan", Controls.paragraph("Your orders are a plan until you finish."), send));
        }
    }
}
