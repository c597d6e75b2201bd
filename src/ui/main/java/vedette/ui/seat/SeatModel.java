package vedette.ui.seat;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Dispatch;
import vedette.api.command.Offer;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.view.Counter;
import vedette.api.view.Prompt;
import vedette.api.view.SeatView;
import vedette.client.DivisionChoice;
import vedette.client.HexClick;
import vedette.client.LogComparison;
import vedette.client.OfferGroups;
import vedette.client.OrderDraft;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/**
 * One seat's time at the screen, from one curtain to the next: its view, its selection and its commands. Every panel
 * watches this and nothing else, so when it is dropped nothing of the seat remains.
 */
public final class SeatModel {
    private record Outcome(Optional<Refusal> refusal, SeatView view) {}

    private final SeatSession session;
    private final SeatMemory memory;
    private final BackgroundTasks tasks;
    private final Shell shell;
    private final PreviewModel previews;
    private final OverlayLayers layers;
    private final PlaybackModel playback;
    private final SeatNews news;
    private final ObjectProperty<SeatView> view;
    private final ObjectProperty<String> selected = new SimpleObjectProperty<>("");
    private final ObjectProperty<List<Destination>> reach = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<Offer>> picking = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<DivisionChoice>> choosing = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<OrderDraft>> draft = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Refusal>> refusal = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Boolean> busy = new SimpleObjectProperty<>(false);
    private Runnable played = () -> {};
    private Runnable playedAside = () -> {};
    private List<Dispatch> told;
    private int firstFresh;
    private boolean ended;

    public SeatModel(SeatSession session, SeatView first, SeatMemory memory, BackgroundTasks tasks, Shell shell) {
        this.session = session;
        this.memory = memory;
        this.tasks = tasks;
        this.shell = shell;
        view = new SimpleObjectProperty<>(first);
        previews = new PreviewModel(session, tasks, () -> offers().buttons(), this::drafted);
        layers = new OverlayLayers(memory);
        playback = new PlaybackModel(session.scenario(), view, shell);
        news = new SeatNews(playback, view);
        told = first.dispatches();
        firstFresh = first.dispatches().size() - first.unread();
        select(counters(memory.selected()).isEmpty() ? "" : memory.selected());
    }

    public Scenario scenario() {
        return session.scenario();
    }

    public SeatMemory memory() {
        return memory;
    }

    public OverlayLayers layers() {
        return layers;
    }

    public PreviewModel previews() {
        return previews;
    }

    public PlaybackModel playback() {
        return playback;
    }

    public SeatNews news() {
        return news;
    }

    public ObservableValue<SeatView> view() {
        return view;
    }

    /** The view to draw, which during a playback is an earlier one. */
    public ObservableValue<SeatView> shown() {
        return news.shown();
    }

    public OfferGroups offers() {
        return new OfferGroups(view.get());
    }

    /** The id of the selected unit or contact, or empty. */
    public ObservableValue<String> selected() {
        return selected;
    }

    /** Where the selected unit can go. */
    public ObservableValue<List<Destination>> reach() {
        return reach;
    }

    /** The offer that is waiting for the player to pick its hex. */
    public ObservableValue<Optional<Offer>> picking() {
        return picking;
    }

    /** The card that is waiting for the player to click a counter of its division. */
    public ObservableValue<Optional<DivisionChoice>> choosing() {
        return choosing;
    }

    public void choose(DivisionChoice choice) {
        select("");
        choosing.set(Optional.of(choice));
    }

    /** Plays a command, and then selects a unit. */
    void play(Command command, String unit) {
        play(command);
        whenReady(() -> select(counters(unit).isEmpty() || playback.isBehind() ? "" : unit));
    }

    /** The order whose questions are being answered. */
    public ObservableValue<Optional<OrderDraft>> draft() {
        return draft;
    }

    public void revise(OrderDraft revised) {
        picking.set(Optional.empty());
        refusal.set(Optional.empty());
        draft.set(Optional.of(revised));
        previews.clear();
    }

    /** Gives the order that is being written. */
    public void send() {
        drafted().ifPresent(this::play);
    }

    private Optional<Command> drafted() {
        return draft.get().map(order -> order.command(scenario().map()));
    }

    /** Why the last thing that he tried was refused. */
    public ObservableValue<Optional<Refusal>> refusal() {
        return refusal;
    }

    /** Whether a command is with the referee. */
    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** The dispatches that the last command brought, or that were waiting when the seat sat down. */
    public List<Dispatch> fresh() {
        List<Dispatch> log = view.get().dispatches();
        return IntStream.range(firstFresh(), log.size()).mapToObj(log::get).toList();
    }

    /** The place in the log of the first of those. */
    public int firstFresh() {
        return Math.min(firstFresh, view.get().dispatches().size());
    }

    /** A unit's counters: one for each hex of its line. */
    public List<Counter> counters(String id) {
        return view.get().counters().stream()
                .filter(counter -> counter.id().equals(id))
                .toList();
    }

    /** The counters in a hex, top first. */
    public List<Counter> stack(Hex hex) {
        return HexClick.stack(view.get(), hex);
    }

    /** Sets what follows each command that is carried out. */
    public void onPlayed(Runnable listener) {
        played = listener;
    }

    public void onPlayedAside(Runnable listener) {
        playedAside = listener;
    }

    public void select(String id) {
        cancel();
        playback.close();
        reach.set(List.of());
        memory.select(id);
        selected.set(id);
        findReach(id);
    }

    private void findReach(String id) {
        if (offers().mayMove(id)) {
            tasks.queue(
                    () -> session.reach(id), found -> reach.set(selected.get().equals(id) ? found : List.of()));
        } else {
            reach.set(List.of());
        }
    }

    /** Selects the next unit that can act, or with -1 the one before. */
    public void selectActor(int step) {
        List<String> actors = offers().actors();
        if (!actors.isEmpty()) {
            int now = actors.indexOf(selected.get());
            select(actors.get(Math.floorMod(now < 0 ? Math.min(step, 0) : now + step, actors.size())));
        }
    }

    /** Drops a half-given order, and the last refusal. */
    public void cancel() {
        choosing.set(Optional.empty());
        draft.set(Optional.empty());
        picking.set(Optional.empty());
        refusal.set(Optional.empty());
        previews.clear();
    }

    /** Takes up an offer: plays it, or first asks for what it lacks. */
    public void give(Offer offer) {
        if (offer.needsHex()) {
            cancel();
            playback.close();
            picking.set(Optional.of(offer));
        } else if (!offer.questions().isEmpty()) {
            revise(OrderDraft.of(offer, Optional.empty()));
        } else if (offer.command().verb().equals("resign")) {
            shell.open(DialogPage.saying("Resign the battle?", "The game ends at once. This cannot be undone.")
                    .offering("Resign", () -> play(offer.command()))
                    .closedBy("Fight on"));
        } else {
            play(offer.command());
        }
    }

    /** Shows why a command would be refused, and keeps the reason on the screen. */
    public void explain(Command command) {
        previews.whyNot(command, this::refuse);
    }

    public void refuse(Refusal reason) {
        refusal.set(Optional.of(reason));
    }

    /** Runs an action once the selected unit's reach is known, so that a quick click is not misread. */
    public void whenReady(Runnable action) {
        tasks.afterQueued(() -> {
            if (!ended) {
                action.run();
            }
        });
    }

    public void undo() {
        if (view.get().canUndo()) {
            play(Command.UNDO);
        }
    }

    public void play(Command command) {
        if (busy.get() || ended) {
            return;
        }
        busy.set(true);
        playback.close();
        tasks.queue(() -> new Outcome(session.play(command), session.view()), this::take, failure -> {
            busy.set(false);
            shell.report(failure);
        });
    }

    /**
     * Plays a command that needs no turn. It waits behind any other, and leaves the selection and a half-given order
     * as they are. {@code answered} hears of its refusal, if it had one, after the view has changed.
     */
    public void playAside(Command command, Consumer<Optional<Refusal>> answered) {
        tasks.queue(
                () -> new Outcome(PreviewModel.understood(() -> session.play(command), Optional::of), session.view()),
                outcome -> {
                    if (!ended) {
                        if (outcome.refusal().isEmpty()) {
                            told = outcome.view().dispatches();
                            refusal.set(Optional.empty());
                            view.set(outcome.view());
                            news.takeAsSeen();
                            playedAside.run();
                        }
                        answered.accept(outcome.refusal());
                    }
                });
    }

    /** The same, where a refusal is to be shown over the map. */
    public void playAside(Command command) {
        playAside(command, refusal::set);
    }

    /**
     * Takes in what others have done, which becomes the fresh dispatches, and then runs an action.
     *
     * @param lead whether the map follows the news, which it must not while the player may be about to click a hex
     */
    public void refresh(String heading, boolean lead, Runnable afterwards) {
        SeatView seen = news.seen();
        tasks.queue(() -> news.since(seen, session.view()), latest -> {
            if (!ended) {
                advance(latest.now(), true);
                news.play(heading, latest, lead);
                afterwards.run();
            }
        });
    }

    /** Brings the view up to date where there is no news, and leaves a playback running. */
    public void refreshQuietly() {
        tasks.queue(session::view, view::set);
    }

    /** Shows another moment of a replay. */
    public void behold(SeatView moment) {
        firstFresh = moment.dispatches().size() - moment.unread();
        view.set(moment);
    }

    /** The seat has left the screen. Answers that are still on their way are dropped. */
    public void end() {
        ended = true;
        memory.keepSeen(news.seen());
        playback.close();
    }

    private void take(Outcome outcome) {
        busy.set(false);
        if (ended) {
            return;
        }
        if (outcome.refusal().isPresent()) {
            refusal.set(outcome.refusal());
            return;
        }
        advance(outcome.view(), false);
        news.playOutcome();
        played.run();
    }

    /**
     * The log does not only grow: what came of a plan takes the place of its "Planned" lines.
     *
     * @param unasked whether it is news from outside, which leaves a half-given order alone while that still stands
     */
    private void advance(SeatView now, boolean unasked) {
        firstFresh = LogComparison.inCommon(told, now.dispatches());
        told = now.dispatches();
        boolean sameQuestion =
                view.get().prompt().map(Prompt::kind).equals(now.prompt().map(Prompt::kind));
        view.set(now);
        boolean stands = sameQuestion
                && (selected.get().isEmpty() || !counters(selected.get()).isEmpty());
        if (unasked && stands) {
            findReach(selected.get());
        } else {
            select(stands ? selected.get() : "");
        }
    }
}
