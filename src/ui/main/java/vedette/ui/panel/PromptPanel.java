package vedette.ui.panel;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import vedette.api.Names;
import vedette.api.view.Prompt;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;
import vedette.ui.seat.OfferControls;
import vedette.ui.seat.SeatModel;

/** What the seat is asked now, the buttons that answer it, and the scenario's advice. */
public final class PromptPanel extends VBox {
    private final SeatModel seatModel;
    private final Runnable leave;
    private Optional<Button> main = Optional.empty();

    /** {@code leave} hands the screen over, or shows the result, when the seat is asked nothing more. */
    public PromptPanel(SeatModel seatModel, Runnable leave) {
        this.seatModel = seatModel;
        this.leave = leave;
        setId("prompt");
        seatModel.view().subscribe(view -> refill());
        seatModel.playback().step().map(any -> seatModel.playback().isBehind()).subscribe((was, now) -> refill());
    }

    /** Presses the main button, if there is one. */
    public void proceed() {
        main.ifPresent(Button::fire);
    }

    public void refill() {
        SeatView view = seatModel.view().getValue();
        getChildren().setAll(Controls.caption("Now"));
        if (seatModel.playback().isBehind()) {
            holdBack();
            return;
        }
        setUserData(view.prompt().map(Prompt::kind).orElse(""));
        view.prompt().ifPresentOrElse(prompt -> ask(prompt, view.canUndo()), () -> takeLeave(view));
        main.ifPresent(button -> button.setId("proceed"));
    }

    private void ask(Prompt prompt, boolean canUndo) {
        OfferControls controls = new OfferControls(seatModel);
        main = seatModel.offers().main().map(offer -> controls.button(offer, "primary"));
        FlowPane buttons = say(prompt.title(), prompt.instruction());

        Button undo = Controls.button("Undo", seatModel::undo);
        undo.setId("undo");
        undo.setDisable(!canUndo);
        buttons.getChildren().add(undo);
        buttons.getChildren().addAll(controls.buttons(seatModel.offers().others()));
        int actors = seatModel.offers().actors().size();
        if (actors > 0) {
            getChildren()
                    .add(Controls.row(
                            "actors",
                            Controls.label(
                                    Names.counted(actors, "counter", "counters") + " in brackets can act.", "muted"),
                            Controls.link("Next (N)", () -> seatModel.selectActor(1))));
        }
        prompt.hints().stream()
                .filter(hint -> !seatModel.memory().isDismissed(hint))
                .findFirst()
                .ifPresent(this::advise);
    }

    /** The question would give away how the playback ends. */
    private void holdBack() {
        setUserData("");
        main = Optional.of(Controls.button("Skip to now", seatModel.playback()::skip, "primary"));
        say("Watch the field", "Your next question comes when this has played.");
    }

    private void takeLeave(SeatView view) {
        main = Optional.of(
                OfferControls.once(Controls.button(view.over() ? "See the result" : "Hand over", leave, "primary")));
        say(
                view.over() ? "The battle is over" : SeatNames.next(seatModel.scenario(), view),
                view.result()
                        .map(any -> "The last shots have been fired.")
                        .orElse(
                                view.asides().isEmpty()
                                        ? "See what came of your orders. Then hand over."
                                        : "You may still read and write. Then hand over, and the curtain falls."));
    }

    private FlowPane say(String title, String instruction) {
        FlowPane buttons = Controls.styled(new FlowPane(), "answers");
        main.ifPresent(buttons.getChildren()::add);
        getChildren()
                .addAll(Controls.paragraph(title, "heading"), Controls.paragraph(instruction, "instruction"), buttons);
        return buttons;
    }

    private void advise(String hint) {
        Hyperlink dismiss = Controls.link("Got it", () -> {
            seatModel.memory().dismiss(hint);
            refill();
        });
        getChildren()
                .add(Controls.column(
                        "hint",
                        Controls.row("hint-head", Controls.caption("Hint"), Controls.spring(), dismiss),
                        Controls.paragraph(hint)));
    }
}
