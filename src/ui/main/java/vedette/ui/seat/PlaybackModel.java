package vedette.ui.seat;

import java.util.List;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import vedette.api.command.Dispatch;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.SeatNames;
import vedette.client.playback.Beat;
import vedette.client.playback.Captions;
import vedette.client.playback.Playback;
import vedette.client.playback.Sound;
import vedette.ui.shell.PlaybackSettings;
import vedette.ui.shell.Shell;

/** Runs a playback: which beat is on, how far it has gone, and the view that the screen shows meanwhile. */
public final class PlaybackModel {
    /**
     * A playback that is on.
     *
     * @param heading empty for the seat's own moves, which need no words and hold nothing up
     * @param lead whether the map should follow it
     */
    public record Show(String heading, Playback playback, Optional<Captions> captions, boolean lead) {
        public boolean isQuiet() {
            return heading.isEmpty();
        }
    }

    /**
     * Its present beat, counted from 0. One past the last is the end.
     *
     * @param decided whether a fight's outcome shows yet
     */
    public record Step(Show show, int index, boolean decided, SeatView scene) {
        public Optional<Beat> beat() {
            return show.playback().beats().stream().skip(index).findFirst();
        }
    }

    /** The seat's own moves go this much faster, since it knows them. */
    private static final double BRISK = 2.5;

    /** A frame that comes late holds the playback up, rather than skip what it would have shown. */
    private static final double LONGEST_FRAME_MILLIS = 200;

    private final Scenario scenario;
    private final Shell shell;
    private final ObservableValue<SeatView> view;
    private final ObjectProperty<Optional<Step>> step = new SimpleObjectProperty<>(Optional.empty());
    private final DoubleProperty time = new SimpleDoubleProperty();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            tick(lastFrame == 0 ? 0 : Math.min(LONGEST_FRAME_MILLIS, (nanos - lastFrame) / 1e6));
            lastFrame = nanos;
        }
    };
    private long lastFrame;
    private double millis = 1;
    private double waiting;

    PlaybackModel(Scenario scenario, ObservableValue<SeatView> view, Shell shell) {
        this.scenario = scenario;
        this.view = view;
        this.shell = shell;
    }

    public ObservableValue<Optional<Step>> step() {
        return step;
    }

    /** How far the beat has gone, from 0 to 1. */
    public ObservableValue<Number> time() {
        return time;
    }

    public ObservableValue<Boolean> playing() {
        return playing;
    }

    public PlaybackSettings settings() {
        return shell.playback();
    }

    /** Whether the map shows an earlier moment than the one that the seat is asked about. */
    public boolean isBehind() {
        return step.get()
                .filter(now -> !now.show().isQuiet()
                        && now.show().playback().beats().stream()
                                .skip(now.index())
                                .anyMatch(Beat::isAction))
                .isPresent();
    }

    boolean isOffMap() {
        return SeatNames.find(scenario, view.getValue().seat())
                .filter(Seat::offMap)
                .isPresent();
    }

    /** Points at some dispatches, and takes the map to the first. */
    public void show(String heading, List<Dispatch> dispatches) {
        Playback still = Playback.over(view.getValue(), dispatches);
        close();
        go(new Show(heading, still, Optional.of(new Captions(scenario, still)), true), 0, false);
    }

    /** Plays from the start. One with no beats shows nothing. */
    public void play(String heading, Playback playback, boolean lead) {
        play(heading, playback, lead, 0);
    }

    void play(String heading, Playback playback, boolean lead, int from) {
        if (playback.beats().isEmpty()
                || (heading.isEmpty()
                        && (playback.isStill() || settings().reducedMotion().get()))) {
            close();
        } else {
            go(
                    new Show(
                            heading,
                            playback,
                            heading.isEmpty() ? Optional.empty() : Optional.of(new Captions(scenario, playback)),
                            lead),
                    from,
                    true);
        }
    }

    /** Plays the next beat, or the one before, and stops there. */
    public void move(int beats) {
        step.get().ifPresent(now -> go(now.show(), now.index() + beats, false));
    }

    public void playOrPause() {
        step.get().ifPresent(now -> {
            if (playing.get()) {
                pause();
            } else if (now.beat().isEmpty()) {
                go(now.show(), 0, true);
            } else {
                playing.set(true);
                run();
            }
        });
    }

    public void pause() {
        playing.set(false);
        timer.stop();
    }

    /** Goes to the end, where the summary stays on show. */
    public void skip() {
        step.get().ifPresent(now -> go(now.show(), now.show().playback().beats().size(), false));
    }

    public void close() {
        pause();
        step.set(Optional.empty());
    }

    /** Holds the beat at its start for a time, as while the map goes to it. */
    public void holdFor(Duration delay) {
        waiting = delay.toMillis();
    }

    private void go(Show show, int wanted, boolean onward) {
        List<Beat> beats = show.playback().beats();
        int index = Math.max(0, Math.min(beats.size(), wanted));
        waiting = 0;
        if (index < beats.size()) {
            Beat beat = beats.get(index);
            millis = show.isQuiet() && beat.glides().isEmpty() ? 1 : beat.millis() / (show.isQuiet() ? BRISK : 1);
            playing.set(onward);
            time.set(0);
            step.set(Optional.of(
                    new Step(show, index, !beat.isFight(), show.playback().scene(beat, false))));
            run();
        } else if (show.isQuiet()) {
            close();
        } else {
            pause();
            step.set(Optional.of(new Step(show, index, true, show.playback().end())));
        }
    }

    private void run() {
        lastFrame = 0;
        timer.start();
    }

    private void tick(double elapsed) {
        waiting -= elapsed;
        if (waiting <= 0 && !shell.hasSheet()) {
            step.get().ifPresent(now -> advance(now, now.beat().orElseThrow(), elapsed));
        }
    }

    private void advance(Step now, Beat beat, double elapsed) {
        if (time.get() == 0 && elapsed > 0 && settings().sound().get()) {
            Sound.of(beat).forEach(Speaker::play);
        }
        time.set(Math.min(1, time.get() + elapsed * settings().speed().get() / millis));
        if (!now.decided() && time.get() >= Beat.IMPACT) {
            step.set(Optional.of(new Step(
                    now.show(), now.index(), true, now.show().playback().scene(beat, true))));
        } else if (time.get() == 1 && playing.get()) {
            go(now.show(), now.index() + 1, true);
        } else if (time.get() == 1) {
            timer.stop();
        }
    }
}
