package vedette.ui.desk;

import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import vedette.api.play.SeatSession;
import vedette.api.review.Desk;
import vedette.api.scenario.Seat;
import vedette.ui.control.Controls;
import vedette.ui.panel.PreviewCard;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** Shows what a rewind would take back and what each seat has learnt since, asks for the reason, and makes it. */
final class RewindForm {
    private RewindForm() {}

    /** {@code before} is as for {@link Desk#rewindTo}. */
    static void open(DeskModel deskModel, Desk.Moment moment, boolean before) {
        SeatSession umpire = deskModel.deskServices.game().seat(Seat.UMPIRE);
        Shell shell = deskModel.deskServices.shell();
        deskModel.ask(() -> umpire.preview(deskModel.desk.rewindTo(moment, before, "(none yet)")), verdict -> {
            PreviewCard preview = new PreviewCard(deskModel.deskServices.rulebook());
            preview.show(verdict);
            TextField reason = Controls.explained(new TextField(), "The reason");
            reason.setId("rewind-reason");
            VBox asking = new VBox(3, Controls.caption("The reason, which every player will read"), reason);
            Controls.present(asking, verdict.allowed().isPresent());
            DialogPage page = new DialogPage("Rewind the game", new VBox(10, Controls.scrolling(preview), asking))
                    .offering("Cancel", () -> {});
            if (verdict.allowed().isPresent()) {
                page.focusing(reason)
                        .confirmingIf("Rewind", () -> !reason.getText().isBlank(), () -> {
                            String why = reason.getText().strip();
                            deskModel.ask(() -> umpire.play(deskModel.desk.rewindTo(moment, before, why)), refusal -> {
                                refusal.ifPresent(
                                        refused -> shell.open(DialogPage.saying("Not rewound", refused.reason())
                                                .closedBy("Close")));
                                deskModel.reload();
                            });
                        });
            }
            shell.open(page);
        });
    }
}
