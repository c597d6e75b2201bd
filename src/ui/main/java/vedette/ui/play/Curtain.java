package vedette.ui.play;

import java.time.LocalDateTime;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import vedette.client.ClockText;
import vedette.ui.control.Controls;

/** What stands between two seats. It is given only what both may know: the battle, the clock and who is next. */
final class Curtain extends VBox {
    /** Long enough that the click or key which handed over cannot also lift the curtain. */
    private static final Duration GUARD = Duration.millis(400);

    private final Button lift;
    private final String seat;
    private final Label called;

    Curtain(String battle, LocalDateTime clock, String seat, Runnable raise) {
        setId("curtain");
        this.seat = seat;
        called = Controls.label(seat + " to play", "curtain-seat");
        lift = Controls.button("Lift the curtain", raise, "large", "gold");
        lift.addEventHandler(javafx.event.ActionEvent.ACTION, event -> lift.setText("Lifting…"));
        lift.setId("lift");
        lift.setDisable(true);
        PauseTransition guard = new PauseTransition(GUARD);
        guard.setOnFinished(event -> {
            lift.setDisable(false);
            lift.requestFocus();
        });
        guard.play();
        getChildren()
                .addAll(
                        Controls.label(battle, "curtain-battle"),
                        Controls.label(ClockText.dateAndTime(clock), "curtain-line"),
                        Controls.styled(new Region(), "curtain-rule"),
                        called,
                        Controls.label("Everyone else, look away.", "curtain-line"),
                        lift);
    }

    /** Lets others have the screen first, each by his name. */
    void offerOthers(Map<String, Runnable> others) {
        FlowPane line = Controls.styled(new FlowPane(Controls.label("Or, to read and write messages:")), "other-seats");
        others.forEach((name, sit) -> line.getChildren().add(Controls.link(name, sit)));
        addGuarded(line);
    }

    void outOfTurn(Runnable back) {
        called.setText(seat);
        addGuarded(Controls.styled(new FlowPane(Controls.link("Back to whoever must play", back)), "other-seats"));
    }

    void offerOpenTable(Runnable ask) {
        addGuarded(Controls.styled(new FlowPane(Controls.link("Play at an open table…", ask)), "other-seats"));
    }

    /** While the button is guarded, a link would take the focus, and an early Enter would call the wrong seat. */
    private void addGuarded(Node links) {
        links.disableProperty().bind(lift.disableProperty());
        getChildren().add(links);
    }

    @Override
    public void requestFocus() {
        lift.requestFocus();
    }
}
