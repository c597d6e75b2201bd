package vedette.ui.replay;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.ui.control.Controls;

/** The controls along the foot of a replay: the steps, the slider, whose eyes to look through, and the way out. */
final class ReplayControls extends HBox {

    private final ReplayModel replayModel;
    private final Slider slider = new Slider();
    private boolean following;

    ReplayControls(ReplayModel replayModel, Scenario scenario, Runnable close) {
        this.replayModel = replayModel;
        setId("transport");
        Button play = Controls.button("Play", replayModel::playOrPause, "primary");
        play.setId("play");
        replayModel.playing.subscribe(playing -> play.setText(playing ? "Pause" : "Play"));
        Label place = Controls.figure("", "muted");
        place.setId("step");
        Runnable follow = () -> {
            following = true;
            slider.setMax(replayModel.course.get().last());
            slider.setValue(replayModel.step.get());
            following = false;
            place.setText(
                    replayModel.step.get() + " of " + replayModel.course.get().last());
        };
        replayModel.course.subscribe(follow);
        replayModel.step.subscribe(step -> follow.run());
        slider.setAccessibleText("The step of the replay");
        slider.valueProperty().subscribe((was, now) -> {
            if (!following) {
                replayModel.goTo((int) Math.round(now.doubleValue()));
            }
        });
        setHgrow(slider, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.explained(
                                Controls.button("« Turn", () -> replayModel.moveByTurn(-1)), "A turn back (Page Up)"),
                        Controls.signButton("‹", "A step back (left arrow)", () -> replayModel.move(-1)),
                        play,
                        Controls.signButton("›", "A step on (right arrow)", () -> replayModel.move(1)),
                        Controls.explained(
                                Controls.button("Turn »", () -> replayModel.moveByTurn(1)), "A turn on (Page Down)"),
                        slider,
                        place);
        getChildren().forEach(control -> control.setFocusTraversable(false));
        getChildren().addAll(eyes(scenario));
        Button leave = Controls.button("Close", close);
        leave.setId("close-replay");
        getChildren().add(leave);
    }

    private List<Node> eyes(Scenario scenario) {
        if (!replayModel.seats().contains(Seat.UMPIRE)) {
            return List.of(Controls.figure("Other seats open when the game ends.", "muted"));
        }
        MenuButton seats = new MenuButton();
        seats.setId("replay-seat");
        seats.setMnemonicParsing(false);
        seats.setMinWidth(USE_PREF_SIZE);
        seats.setPopupSide(javafx.geometry.Side.TOP);
        replayModel
                .seats()
                .forEach(seat -> seats.getItems()
                        .add(Controls.item(ReplayScreen.mapTitle(scenario, seat), () -> replayModel.lookAs(seat))));
        CheckBox truth = Controls.explained(new CheckBox("Truth beside it"), "Show the true map beside this one (T)");
        truth.setId("beside-truth");
        truth.setMinWidth(USE_PREF_SIZE);
        truth.selectedProperty().bindBidirectional(replayModel.besideTruth);
        replayModel.course.subscribe(course -> {
            seats.setText(ReplayScreen.mapTitle(scenario, course.seat()));
            truth.setDisable(course.seat().equals(Seat.UMPIRE));
        });
        return List.of(seats, truth);
    }
}
