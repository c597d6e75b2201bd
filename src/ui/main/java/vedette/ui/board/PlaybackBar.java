package vedette.ui.board;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.command.Dispatch;
import vedette.client.ClockText;
import vedette.client.playback.Beat;
import vedette.client.playback.Captions;
import vedette.ui.control.Controls;
import vedette.ui.seat.PlaybackModel;
import vedette.ui.shell.PlaybackSettings;

/** The words for the beat that the map is playing, and the buttons that run it. At the end it sums all up. */
final class PlaybackBar extends VBox {
    private final PlaybackModel playback;
    private final Label heading = Controls.caption("");
    private final Label text = Controls.paragraph("", "strong");
    private final Label detail = Controls.paragraph("", "muted");
    private final Button back;
    private final Button play;
    private final Button next;
    private final Button speed;
    private final Button skip;

    PlaybackBar(PlaybackModel playback) {
        this.playback = playback;
        back = Controls.signButton("‹", "A step back (comma)", () -> playback.move(-1));
        next = Controls.signButton("›", "A step on (full stop)", () -> playback.move(1));
        play = Controls.explained(Controls.button("Play", playback::playOrPause, "play"), "Play or pause (K)");
        speed = Controls.explained(
                Controls.button("", playback.settings()::changeSpeed, "speed"), "Change the speed (F)");
        skip = Controls.explained(Controls.button("Skip", playback::skip), "Go to the end (Esc)");
        skip.setId("skip");
        WeakBinding.whileShown(this, playback.settings().speed())
                .subscribe(now -> speed.setText(PlaybackSettings.inWords(now.doubleValue())));
        HBox head = Controls.row(
                "newsreel-head",
                heading,
                Controls.spring(),
                back,
                play,
                next,
                speed,
                skip,
                Controls.signButton("×", "Close (Esc)", playback::close));
        head.getChildren().forEach(control -> control.setFocusTraversable(false));
        getChildren().addAll(head, text, detail);
        setId("newsreel");
        getStyleClass().add("floating");
        playback.playing().subscribe(this::refill);
        playback.step().subscribe(any -> refill());
    }

    private void refill() {
        Optional<PlaybackModel.Step> step =
                playback.step().getValue().filter(now -> !now.show().isQuiet());
        Controls.present(this, step.isPresent());
        step.ifPresent(this::show);
    }

    private void show(PlaybackModel.Step step) {
        int beats = step.show().playback().beats().size();
        Optional<Beat> beat = step.beat();
        Optional<Dispatch> first = beat.flatMap(now -> now.dispatches().stream().findFirst());
        String when =
                first.map(dispatch -> " · " + ClockText.time(dispatch.time())).orElse("");
        String place = beats > 1 && beat.isPresent() ? " · " + (step.index() + 1) + " of " + beats : "";
        heading.setText((step.show().heading() + when + place).toUpperCase(Locale.ROOT));
        Captions captions = step.show().captions().orElseThrow();
        text.setText(String.join(
                beat.isPresent() ? " " : "\n",
                beat.map(now -> captions.of(now, step.decided())).orElseGet(captions::summary)));
        boolean single = step.decided()
                && beat.filter(now -> now.dispatches().size() == 1).isPresent();
        detail.setText(first.filter(any -> single).map(Dispatch::detail).orElse(""));
        Controls.present(detail, !detail.getText().isEmpty());
        boolean runs = beats > 1 || !step.show().playback().isStill();
        Stream.of(back, play, next, speed, skip).forEach(button -> Controls.present(button, runs));
        back.setDisable(step.index() == 0);
        Stream.of(next, skip).forEach(button -> button.setDisable(beat.isEmpty()));
        play.setText(playback.playing().getValue() ? "Pause" : beat.isEmpty() ? "Again" : "Play");
    }
}
