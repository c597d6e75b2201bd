package vedette.ui.replay;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import vedette.api.play.Game;
import vedette.api.review.Replay;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.client.playback.Beat;
import vedette.client.playback.Playback;
import vedette.ui.shell.BackgroundTasks;

/** Runs a replay: whose it is, the step that is wanted, and the frame on show. Only the latest wish is answered. */
final class ReplayModel {

    /** A step as one seat saw it, and the truth at that moment if it is wanted. */
    record Frame(int step, SeatView seen, Optional<SeatView> truth) {}

    /** A seat's steps: the last, and the first of each turn. */
    record Course(String seat, int last, List<Integer> turns) {}

    private record Cue(Course course, int step) {}

    /** No more dispatches than this happen together. */
    private static final int LOOK_AHEAD = 40;

    final ObjectProperty<Course> course;
    final ObjectProperty<Frame> frame;
    final ObjectProperty<Integer> step;
    final BooleanProperty playing = new SimpleBooleanProperty();
    final BooleanProperty besideTruth = new SimpleBooleanProperty();

    private final Replay replay;
    private final BackgroundTasks tasks;
    private final AtomicInteger latest = new AtomicInteger();

    ReplayModel(Reel reel, BackgroundTasks tasks) {
        replay = reel.replay();
        this.tasks = tasks;
        course = new SimpleObjectProperty<>(reel.course());
        frame = new SimpleObjectProperty<>(reel.first());
        step = new SimpleObjectProperty<>(reel.first().step());

        besideTruth.subscribe((was, now) -> cue(step.get()));
    }

    /** A replay that has been read, with its first frame. */
    record Reel(Replay replay, Course course, Frame first) {

        /** Slow: call it off the JavaFX thread. A finished game starts at its set-up, and any other at this turn. */
        static Reel load(Game game, String viewer) {
            Replay replay = game.replay(viewer);
            String seat =
                    replay.seats().contains(viewer) ? viewer : replay.seats().get(0);
            Course course = courseOf(replay, seat);
            int step = game.waitingFor().isEmpty() || course.turns().isEmpty()
                    ? 0
                    : course.turns().get(course.turns().size() - 1);
            return new Reel(replay, course, new Frame(step, replay.view(seat, step), Optional.empty()));
        }
    }

    List<String> seats() {
        return replay.seats();
    }

    void goTo(int wanted) {
        playing.set(false);
        cue(wanted);
    }

    void move(int steps) {
        goTo(step.get() + steps);
    }

    /** Goes to the start of the next turn, or with -1 to the last start of a turn before this step. */
    void moveByTurn(int direction) {
        int now = step.get();
        Stream<Integer> turns = course.get().turns().stream();
        goTo(
                direction > 0
                        ? turns.filter(start -> start > now)
                                .findFirst()
                                .orElse(course.get().last())
                        : turns.filter(start -> start < now).reduce(0, Math::max));
    }

    void playOrPause() {
        playing.set(!playing.get());
        if (playing.get() && step.get() == course.get().last()) {
            cue(0);
        } else {
            playOn();
        }
    }

    /** If it is playing, goes on by as many steps as happen together. */
    void playOn() {
        String seat = course.get().seat();
        int from = step.get();
        int last = course.get().last();
        playing.set(playing.get() && from < last);
        if (playing.get()) {
            int ticket = latest.incrementAndGet();
            tasks.queue(
                    () -> Playback.between(
                            replay.view(seat, from), replay.view(seat, Math.min(last, from + LOOK_AHEAD))),
                    ahead -> {
                        if (ticket == latest.get() && playing.get()) {
                            cue(
                                    ahead.isStill()
                                            ? from + 1
                                            : nextBeat(ahead, from).orElse(last));
                        }
                    });
        }
    }

    private static OptionalInt nextBeat(Playback ahead, int from) {
        return ahead.beats().stream()
                .mapToInt(Beat::told)
                .filter(told -> told > from)
                .findFirst();
    }

    /** Looks through another seat's eyes, at the same moment. */
    void lookAs(String seat) {
        String from = course.get().seat();
        int at = step.get();
        playing.set(false);
        latest.incrementAndGet();
        tasks.queue(() -> new Cue(courseOf(replay, seat), replay.sameMoment(from, at, seat)), cue -> {
            course.set(cue.course());
            cue(cue.step());
        });
    }

    void stop() {
        latest.incrementAndGet();
        playing.set(false);
    }

    private void cue(int wanted) {
        String seat = course.get().seat();
        int at = Math.max(0, Math.min(course.get().last(), wanted));
        boolean withTruth = besideTruth.get() && !seat.equals(Seat.UMPIRE);
        int ticket = latest.incrementAndGet();
        step.set(at);
        tasks.queue(
                () -> ticket == latest.get() ? Optional.of(frameOf(seat, at, withTruth)) : Optional.<Frame>empty(),
                // A frame that has been overtaken is still shown, so that the map keeps up with a dragged slider.
                made -> made.filter(any -> seat.equals(course.get().seat())).ifPresent(frame::set));
    }

    private Frame frameOf(String seat, int at, boolean withTruth) {
        return new Frame(
                at,
                replay.view(seat, at),
                withTruth
                        ? Optional.of(replay.view(Seat.UMPIRE, replay.sameMoment(seat, at, Seat.UMPIRE)))
                        : Optional.empty());
    }

    private static Course courseOf(Replay replay, String seat) {
        return new Course(seat, replay.log(seat).size(), replay.turns(seat));
    }
}
