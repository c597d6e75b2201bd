package vedette.ui.play;

import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.ui.control.Controls;
import vedette.ui.seat.SeatModel;

/** Stands in the prompt's place while the computer has every seat, and lets it play the next turn. */
final class WatchPanel extends VBox {
    WatchPanel(SeatModel seatModel, ComputerRunner computerRunner, Runnable choosePlayers, Runnable showResult) {
        Button next = Controls.button(
                "",
                () -> {
                    seatModel.playback().close();
                    if (seatModel.view().getValue().over()) {
                        showResult.run();
                    } else {
                        computerRunner.prompt();
                    }
                },
                "primary");
        next.setId("next-turn");
        next.textProperty().bind(seatModel.view().map(view -> view.over() ? "See the result" : "Play the next turn"));
        VBox idle = new VBox(
                Controls.caption("Now"),
                Controls.paragraph("Watching the battle", "heading"),
                Controls.paragraph("The computer has every seat, and nothing is hidden from you.", "instruction"),
                Controls.styled(new FlowPane(next, Controls.button("Take a seat…", choosePlayers)), "answers"));
        idle.setId("watching");
        setMinHeight(USE_PREF_SIZE);
        ThinkingPanel thinking = new ThinkingPanel(computerRunner, choosePlayers);
        thinking.visibleProperty().subscribe(shown -> Controls.present(idle, !shown));
        getChildren().addAll(thinking, idle);
    }
}
