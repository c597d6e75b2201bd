package vedette.host.review.replay;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import vedette.api.BadInput;
import vedette.api.command.Dispatch;
import vedette.api.play.NotHeld;
import vedette.api.review.Replay;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.journal.Event;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;

/** A replay of recorded events. Each seat's views are built from its own ledger, as they were in play. */
public final class RecordedReplay implements Replay {

    private final Referee referee;
    private final boolean seeded;
    private final List<Event> events;
    private final List<String> seats;
    private final boolean exact;
    private final Map<String, SeatKeyframes> bySeat = new ConcurrentHashMap<>();

    /** {@code exact} says that where one event ends and the next begins is no secret from the viewer. */
    public RecordedReplay(Referee referee, boolean seeded, List<Event> events, List<String> seats, boolean exact) {
        this.referee = referee;
        this.seeded = seeded;
        this.events = events;
        this.seats = seats;
        this.exact = exact;
    }

    @Override
    public List<String> seats() {
        return seats;
    }

    @Override
    public List<Dispatch> log(String seat) {
        return keyframes(seat).log();
    }

    @Override
    public SeatView view(String seat, int step) {
        SeatKeyframes keyframes = keyframes(seat, step);
        SeatKeyframes.Keyframe after = keyframes.after(step);
        SeatKeyframes.Keyframe before = after.told() == step ? after : keyframes.before(step);
        SeatView later = view(seat, after);
        ViewInterpolation blend = new ViewInterpolation(
                before.equals(after) ? later : view(seat, before),
                later,
                keyframes.log().subList(before.told(), after.told()));
        return blend.at(
                Math.max(0, step - before.told()),
                keyframes.log().subList(0, step),
                referee.scenario().timetable(),
                seats.contains(Seat.UMPIRE));
    }

    @Override
    public int sameMoment(String seat, int step, String other) {
        return keyframes(other).stepBeside(keyframes(seat, step), step);
    }

    private SeatView view(String seat, SeatKeyframes.Keyframe keyframe) {
        return referee.view(
                WithoutPrompt.of(Timeline.known(keyframes(seat).known(keyframe), seat, List.of(), 0), seat),
                seat,
                seeded);
    }

    private SeatKeyframes keyframes(String seat, int step) {
        SeatKeyframes keyframes = keyframes(seat);
        if (step < 0 || step > keyframes.log().size()) {
            throw new BadInput("There is no step " + step + ": the steps of " + seat + " run from 0 to "
                    + keyframes.log().size() + ".");
        }
        return keyframes;
    }

    private SeatKeyframes keyframes(String seat) {
        if (!seats.contains(seat)) {
            throw new NotHeld("The replay of " + seat + " is closed until the game is over.");
        }
        return bySeat.computeIfAbsent(seat, id -> new SeatKeyframes(id, events, exact));
    }
}
