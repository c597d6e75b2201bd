package vedette.ui.play;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.ui.board.WeakBinding;
import vedette.ui.control.Controls;

/** Says that the computer is thinking, or why it is not, with what the player can do about it. It knows of no view. */
public final class ThinkingPanel extends VBox {
    private final ComputerRunner computerRunner;
    private final Runnable choosePlayers;

    /** It takes no room while the computer is idle. */
    public ThinkingPanel(ComputerRunner computerRunner, Runnable choosePlayers) {
        this.computerRunner = computerRunner;
        this.choosePlayers = choosePlayers;
        setId("thinking");
        setMinHeight(USE_PREF_SIZE);
        WeakBinding.whileShown(this, computerRunner.state()).subscribe(this::refill);
    }

    private void refill(ComputerRunner.State state) {
        Controls.present(this, state != ComputerRunner.State.IDLE);
        getChildren().clear();
        if (state == ComputerRunner.State.THINKING) {
            ProgressBar progress = new ProgressBar();
            progress.setMaxWidth(Double.MAX_VALUE);
            // Stop lies clear of the next prompt's buttons, or a click that came a moment late would give an order.
            Node head = Controls.row(
                    "thinking-head",
                    Controls.caption("Now"),
                    Controls.spring(),
                    Controls.link("Move now", computerRunner::moveNow),
                    Controls.link("Stop", computerRunner::stop));
            getChildren()
                    .addAll(
                            head,
                            Controls.paragraph("The computer is thinking", "heading"),
                            progress,
                            Controls.paragraph(
                                    "What you can see of its move will be shown when it has done.", "instruction"));
        } else if (state == ComputerRunner.State.STOPPED) {
            say(
                    "The computer is stopped",
                    "The game is saved as far as it had played.",
                    Controls.button("Let it go on", computerRunner::start, "primary"),
                    takeOver());
        } else if (state == ComputerRunner.State.FAILED) {
            say(
                    "The computer has failed",
                    computerRunner.trouble(),
                    Controls.button("Try again", computerRunner::start, "primary"),
                    takeOver());
        }
    }

    private Button takeOver() {
        return Controls.button("Take its seat…", choosePlayers);
    }

    private void say(String heading, String instruction, Button... buttons) {
        getChildren()
                .addAll(
                        Controls.caption("Now"),
                        Controls.paragraph(heading, "heading"),
                        Controls.paragraph(instruction, "instruction"),
                        Controls.styled(new FlowPane(buttons), "answers"));
    }
}
