package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Dice;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Timeline;
import vedette.engine.piece.Contact;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;

/**
 * A seat's orders, worked out on its knowledge alone, for another program to carry out. The same rules run, on a truth that
 * holds only what the seat knows of its own side. Nothing is rolled or seen, and no enemy is harmed. It is immutable.
 */
public final class Plan {
    /** The highest face is what lets a unit do as it was told. */
    private static final Dice OBLIGING = Dice.Draw::sides;

    private final InstalledRules book;
    private final String seat;
    private final Timeline known;
    private final GameState imagined;
    private final List<Command> orders;
    private final List<Dispatch> planned;
    private final @Nullable Plan before;
    private final boolean handedOver;

    static Plan on(InstalledRules book, Ledger known, String seat) {
        return new Plan(book, seat, Timeline.EMPTY, imagine(book, known, seat), List.of(), List.of(), null, false);
    }

    private Plan(
            InstalledRules book,
            String seat,
            Timeline known,
            GameState imagined,
            List<Command> orders,
            List<Dispatch> planned,
            @Nullable Plan before,
            boolean handedOver) {
        this.handedOver = handedOver;
        this.book = book;
        this.seat = seat;
        this.known = known;
        this.imagined = imagined;
        this.orders = orders;
        this.planned = planned;
        this.before = before;
    }

    /** What is to be carried out. Each names the turn and the prompt that it was planned for. */
    public List<Command> orders() {
        return orders;
    }

    /** Whether there is nothing more that the seat could plan before it hears the outcome. */
    public boolean isComplete() {
        return sitting().isEmpty();
    }

    /** Whether it is complete because another seat decides next, and not because of what the seat cannot foresee. */
    public boolean handsOver() {
        return handedOver;
    }

    /** The plan with one more command; or, for {@link Command#UNDO}, with one less. */
    public Verdict<Plan> after(Command command) {
        if (command.equals(Command.UNDO)) {
            return before == null
                    ? Verdict.refuse("undo", "There is nothing to undo: no order has been planned.")
                    : Verdict.allow(before);
        }
        return read(command).map(intent -> {
            SeatSituation sitting = sitting(command).orElseThrow();
            Command exact = book.verb(command).verb().spelledOut(sitting, command);
            RecordingPlay play = new RecordingPlay(
                    book,
                    OBLIGING,
                    imagined,
                    sitting.seat().offMap() ? RecordingPlay.Mode.PLAN_OFF_MAP : RecordingPlay.Mode.PLAN);
            boolean passed = handedOver;
            if (book.needsNoTurn(command)) {
                play.event(book.verb(command).rule(), command.verb(), intent.deed());
            } else {
                passed = new StepRunner(book, play).foresee(seat, intent.deed());
            }
            List<Dispatch> news = play.recorder().events().stream()
                    .flatMap(event -> event.tellings().stream())
                    .filter(told ->
                            told.seats().contains(seat) && told.dispatch().kind() == Dispatch.Kind.ORDER)
                    .map(AddressedDispatch::dispatch)
                    .toList();
            Stream<Dispatch> lines = news.isEmpty() && !exact.words().isEmpty()
                    ? Stream.of(News.order(
                                    book.verb(command).rule(),
                                    intent.preview().get().title() + ".")
                            .dated(sitting.clock()))
                    : news.stream();
            return new Plan(
                    book,
                    seat,
                    known,
                    play.recorder().state(),
                    Stream.concat(
                                    orders.stream(),
                                    Stream.of(PlannedOrder.planned(book, sitting, exact)
                                            .wrapped()))
                            .toList(),
                    Stream.concat(planned.stream(), lines.map(Plan::asPlanned)).toList(),
                    this,
                    passed);
        });
    }

    /** The plan with one more command, unless that is refused or names what has gone. */
    public Optional<Plan> ifItHolds(Command command) {
        try {
            return after(command).allowed();
        } catch (BadInput namesWhatHasGone) {
            return Optional.empty();
        }
    }

    public Verdict<Preview> preview(Command command) {
        return command.equals(Command.UNDO)
                ? after(command).map(plan -> Preview.of("Take back your last order"))
                : read(command).map(intent -> intent.preview().get());
    }

    public List<Destination> reach(String unitId) {
        return sitting().map(sitting -> sitting.reach(unitId)).orElse(List.of());
    }

    /** The seat's view as it would be if all went as planned. */
    public SeatView view(boolean seeded) {
        List<Dispatch> log =
                Stream.concat(known.log(seat).stream(), planned.stream()).toList();
        return new ViewBuilder(book, imagined.ledger(seat), seat)
                .build(log, List.of(), orders.isEmpty() ? known.unread(seat) : 0, before != null, seeded);
    }

    /** The same, with nothing to be carried out or undone, for a seat that knows so much. */
    Plan goingOn(Timeline log) {
        return new Plan(book, seat, log, imagined, List.of(), List.of(), null, handedOver);
    }

    /** As things would stand if the seat's next move came now. */
    Plan atNextMove() {
        RecordingPlay play = new RecordingPlay(book, OBLIGING, imagined, RecordingPlay.Mode.PLAN);
        new StepRunner(book, play)
                .foresee(
                        seat,
                        truth -> book.contributions(Engine.NEXT_MOVE)
                                .forEach(rule ->
                                        rule.accept(truth, book.scenario().seat(seat))));
        return new Plan(book, seat, known, play.recorder().state(), orders, planned, null, false);
    }

    /** What the seat would be asked next. */
    Optional<Decision> decision() {
        return sitting().map(SeatSituation::decision);
    }

    Ledger ledger() {
        return imagined.ledger(seat);
    }

    private Verdict<Intent> read(Command command) {
        String rule = book.verb(command).rule();
        return sitting(command)
                .map(sitting -> sitting.read(command))
                .orElseGet(() -> Verdict.refuse(
                        rule, orders.isEmpty() ? "It is not your turn." : "Your plan is complete: send it, or undo."));
    }

    private Optional<SeatSituation> sitting(Command command) {
        return SeatSituation.toGive(book, imagined.ledger(seat), seat, command);
    }

    private Optional<SeatSituation> sitting() {
        return SeatSituation.ifAsked(book, imagined.ledger(seat));
    }

    private static Dispatch asPlanned(Dispatch dispatch) {
        return new Dispatch(
                dispatch.time(),
                dispatch.kind(),
                dispatch.rule(),
                "Planned: " + dispatch.text(),
                dispatch.detail(),
                dispatch.hexes());
    }

    private static GameState imagine(InstalledRules book, Ledger own, String seat) {
        GameState state = GameState.EMPTY;
        for (String slice : own.slices()) {
            for (String key : own.keys(slice)) {
                state = state.with(seat, slice, key, own.cell(slice, key));
                if (!slice.equals(Contact.SLICE.id())) {
                    state = state.with(
                            Seat.UMPIRE,
                            slice.equals(book.ahead().id()) ? book.stack().id() : slice,
                            key,
                            own.cell(slice, key));
                }
            }
        }
        return state;
    }
}
