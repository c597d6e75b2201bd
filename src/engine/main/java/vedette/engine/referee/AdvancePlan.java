package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.sheet.PlanningRow;
import vedette.api.view.Prompt;
import vedette.api.view.SeatView;
import vedette.engine.data.Slice;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Timeline;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;

/**
 * The plan of a seat whose turn has not come: it is next in line, or it has chosen to plan ahead. Its commands are judged
 * on its own knowledge, and held. Rulebook: Turn.
 */
final class AdvancePlan {
    static final String RULE = "turn";

    private final InstalledRules book;
    private final Ledger known;
    private final Decision decision;
    private final List<Command> held;
    private final Plan whole;

    private AdvancePlan(InstalledRules book, Ledger known, Plan start, Decision decision) {
        this.book = book;
        this.known = known;
        this.decision = decision;
        held = HeldOrders.of(book, known, decision).orElse(HeldOrders.NONE).commands();
        whole = extended(start, held);
    }

    /** Empty unless the seat is planning. */
    static Optional<AdvancePlan> of(InstalledRules book, Ledger known, String seat) {
        if (seat.equals(Seat.UMPIRE) || known.get(Ending.SLICE, Slice.ONLY).isPresent()) {
            return Optional.empty();
        }
        Optional<SeatSituation> asked = SeatSituation.ifAsked(book, known);
        if (asked.isPresent()) {
            return asked.filter(sitting -> sitting.decision().isPlannedInLine()
                            && sitting.waitingFor().indexOf(seat) != 0)
                    .map(sitting -> new AdvancePlan(book, known, Plan.on(book, known, seat), sitting.decision()));
        }
        return known.keys(HeldOrders.SLICE.id()).isEmpty()
                ? Optional.empty()
                : forNextMove(book, known, seat)
                        .filter(plan ->
                                HeldOrders.of(book, known, plan.decision).isPresent());
    }

    /** Empty if the rules do not foresee the seat's next move, or its standing orders would make it. */
    static Optional<AdvancePlan> forNextMove(InstalledRules book, Ledger known, String seat) {
        Plan start = Plan.on(book, known, seat).atNextMove();
        return start.decision().map(decision -> new AdvancePlan(book, known, start, decision));
    }

    /** The plan with all that is held, for more to be added to. */
    Plan soFar() {
        return whole;
    }

    boolean isFor(String prompt) {
        return book.kindOf(decision).id().equals(prompt);
    }

    Verdict<Intent> opening() {
        return Intent.allow("Plan your next move", play -> keep(play, Optional.of(HeldOrders.NONE)));
    }

    /** Holds one more command; or, for {@link Command#UNDO}, one less. To undo an empty plan is to give it up. */
    Verdict<Intent> read(Command command) {
        if (!command.equals(Command.UNDO)) {
            return whole.preview(command).map(preview -> holding(command, preview));
        }
        if (held.isEmpty()) {
            return isInLine()
                    ? Verdict.refuse("undo", "There is nothing to undo: no order has been planned.")
                    : Intent.allow("Stop planning", play -> keep(play, Optional.empty()));
        }
        return Intent.allow("Take back your last order", play -> {
            keep(play, Optional.of(new HeldOrders(held.subList(0, held.size() - 1), false)));
            tell(play, "Your last planned order is taken back.");
        });
    }

    /** Holds a command that came by mail. If news has overtaken it, that is reported when its turn comes. */
    Intent holding(Command command, Preview preview) {
        return new Intent(() -> preview, play -> {
            List<Command> commands =
                    Stream.concat(held.stream(), Stream.of(command)).toList();
            boolean complete = extended(whole, List.of(command))
                    .decision()
                    .filter(this::isSameStep)
                    .isEmpty();
            keep(play, Optional.of(new HeldOrders(commands, complete)));
            tell(play, "Planned: " + preview.title() + ".");
        });
    }

    SeatView view(Timeline timeline, boolean seeded) {
        String seat = decision.seat();
        Optional<Decision> open = whole.decision().filter(this::isSameStep);
        SeatView view = new ViewBuilder(book, whole.ledger(), seat)
                .with(new PlanningRow(open.isEmpty()))
                .build(timeline.log(seat), timeline.untold(seat), timeline.unread(seat), false, seeded);
        return view.asking(
                known.get(Engine.WAITING, Slice.ONLY).orElseThrow(),
                open.flatMap(any -> view.prompt()).map(AdvancePlan::asPlan),
                view.asides(),
                !held.isEmpty() || !isInLine(),
                view.unread(),
                Optional.empty());
    }

    private boolean isInLine() {
        return known.get(book.asked(), Slice.ONLY).isPresent();
    }

    private boolean isSameStep(Decision other) {
        return other.getClass() == decision.getClass();
    }

    private void keep(Play play, Optional<HeldOrders> orders) {
        String key = HeldOrders.key(book, decision);
        orders.ifPresentOrElse(
                kept -> play.put(HeldOrders.SLICE, key, kept, Audience.only(decision.seat())),
                () -> play.remove(HeldOrders.SLICE, key));
    }

    private void tell(Play play, String text) {
        play.tell(Audience.only(decision.seat()), News.order(RULE, text));
    }

    private static Prompt asPlan(Prompt prompt) {
        return new Prompt(
                prompt.kind(),
                prompt.subject(),
                "Plan ahead: " + prompt.title(),
                "Your orders wait for your turn, and are then carried out as far as they can be. "
                        + prompt.instruction(),
                prompt.click(),
                prompt.offers(),
                prompt.movable(),
                prompt.hints());
    }

    /** A command that no longer holds is passed over. */
    private static Plan extended(Plan plan, List<Command> commands) {
        Plan longer = plan;
        for (Command command : commands) {
            longer = longer.ifItHolds(command).orElse(longer);
        }
        return longer;
    }
}
