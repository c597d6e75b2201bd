package vedette.ui.seat;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.command.Dispatch;
import vedette.api.fact.RuleFact;
import vedette.api.view.SeatView;
import vedette.client.LogComparison;
import vedette.client.playback.Playback;

/** Keeps track of how much of the game a seat has watched, and plays it the rest. */
public final class SeatNews {
    /** Two views of a seat, of which the later goes on from the earlier. */
    public record Change(SeatView before, SeatView now) {}

    private final PlaybackModel playback;
    private final ObservableValue<SeatView> view;
    private final ObjectProperty<SeatView> shown;
    private final ObjectProperty<SeatView> onMap;
    private IntFunction<SeatView> recall;

    /** Where the running playback began. */
    private SeatView start;

    private SeatView seen;

    SeatNews(PlaybackModel playback, ObservableValue<SeatView> view) {
        this.playback = playback;
        this.view = view;
        seen = view.getValue();
        start = seen;
        recall = any -> view.getValue();
        shown = new SimpleObjectProperty<>(seen);
        onMap = new SimpleObjectProperty<>(seen);
        view.subscribe(this::show);
        playback.step().subscribe(this::show);
    }

    /** Says how to get the seat's view as it was when its log had some length. That may be slow. */
    public void recallBy(IntFunction<SeatView> earlier) {
        recall = earlier;
    }

    /** Whether some dispatches are more than the seat's own orders and declarations, and the clock. */
    public static boolean isNews(List<Dispatch> dispatches) {
        return dispatches.stream().anyMatch(dispatch -> switch (dispatch.kind()) {
            case ORDER, CLOCK, CARD -> false;
            case FIRE ->
                dispatch.fact()
                        .filter(fact -> fact instanceof RuleFact.Attacked attack
                                && attack.stage() != RuleFact.Attacked.Stage.CLOSES)
                        .isEmpty();
            default -> true;
        });
    }

    /** News that comes during a playback is added to it. A headquarters has its tray before its eyes, and is played none. */
    public void play(String heading, Change change, boolean lead) {
        Optional<PlaybackModel.Step> running =
                playback.step().getValue().filter(step -> playback.isBehind() && Playback.follows(start, change.now()));
        start = running.isPresent() ? start : change.before();
        seen = change.now();
        Playback news = Playback.between(start, seen);
        boolean worthWords = news.dispatches().stream()
                .anyMatch(dispatch -> dispatch.kind() != Dispatch.Kind.CLOCK && dispatch.kind() != Dispatch.Kind.ORDER);
        if (playback.isOffMap()) {
            playback.close();
        } else if (!news.beats().isEmpty()) {
            playback.play(
                    worthWords ? heading : "",
                    news,
                    lead && worthWords,
                    running.map(PlaybackModel.Step::index).orElse(0));
        }
    }

    ObservableValue<SeatView> shown() {
        return shown;
    }

    /** The counters also slide through the seat's own moves, which hold no panel back. */
    public ObservableValue<SeatView> onMap() {
        return onMap;
    }

    SeatView seen() {
        return seen;
    }

    /** What came of a plan takes the place of the plan, so the view that was seen may be one that never came to be. */
    Change since(SeatView earlier, SeatView now) {
        return new Change(
                Playback.follows(earlier, now)
                        ? earlier
                        : recall.apply(LogComparison.inCommon(earlier.dispatches(), now.dispatches())),
                now);
    }

    /** Plays what came of the seat's own command. */
    void playOutcome() {
        SeatView now = view.getValue();
        start = seen;
        seen = now;
        if (Playback.follows(start, now) && !playback.isOffMap()) {
            Playback outcome = Playback.between(start, now);
            boolean news = isNews(outcome.dispatches());
            playback.play(
                    news ? "What came of it" : "", outcome, news && now.prompt().isEmpty());
        }
    }

    void takeAsSeen() {
        seen = view.getValue();
    }

    private void show() {
        Optional<PlaybackModel.Step> running = playback.step()
                .getValue()
                .filter(step ->
                        step.beat().isPresent() && !step.show().playback().isStill());
        onMap.set(running.map(PlaybackModel.Step::scene).orElse(view.getValue()));
        shown.set(running.filter(step -> !step.show().isQuiet())
                .map(PlaybackModel.Step::scene)
                .orElse(view.getValue()));
    }
}
