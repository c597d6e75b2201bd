package vedette.engine.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Form;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.play.Guess;
import vedette.api.play.Sandbox;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.data.Slice;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Timeline;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Posting;
import vedette.engine.rule.Situation;

/**
 * Turns a command into recorded facts, or refuses it. It has no state and no side effects: the same game, command and
 * dice always give the same entry. Views, previews and refusals are made from one seat's ledger alone.
 */
public final class Referee {
    private final InstalledRules book;

    /** Installs the chosen rules. It throws {@link BadInput} if one is missing or they do not suit the scenario. */
    public Referee(Registry registry, Scenario scenario, RuleChoice choice) {
        book = new InstalledRules(registry, scenario, choice);
    }

    /** The scenario as these rules play it, with the game's settings, and every seat that they give a part. */
    public Scenario scenario() {
        return book.withEverySeat();
    }

    /** The rules in force, at their installed revisions. */
    public List<RuleInfo> rules() {
        return book.rules();
    }

    /** False in a game of sheets only. */
    public boolean hasMap() {
        return book.hasMap();
    }

    /** The first entry of a game. */
    public Entry begin(Dice dice) {
        return steps(GameState.EMPTY, dice).open();
    }

    /** The same, if it rolls no die, and so is what anybody could work out from the scenario. */
    public Optional<Entry> publicOpening() {
        Entry opening = begin(draw -> draw.count() % draw.sides() + 1);
        return Optional.of(opening)
                .filter(entry ->
                        entry.events().stream().allMatch(event -> event.rolls().isEmpty()));
    }

    /** Carries out a command, and all that follows up to the next prompt. Undo belongs to the {@link Timeline}. */
    public Verdict<Entry> rule(GameState state, String seat, Command command, Dice dice) {
        if (seat.equals(Seat.UMPIRE)) {
            return UmpireCommands.read(book, situation(state, seat), command)
                    .map(intent -> steps(state, dice).carryOut(seat, command, UmpireCommands.RULE, intent));
        }
        if (command.verb().equals(PlannedOrder.VERB)) {
            return Verdict.allow(carryOut(state, seat, command, dice));
        }
        Optional<AdvancePlan> planning = planning(state, seat, command);
        if (planning.isPresent()) {
            return planning.get().read(command).map(intent -> steps(state, dice).hold(seat, command, intent));
        }
        return sitting(state, seat, command)
                .then(sitting ->
                        sitting.read(command).map(intent -> steps(state, dice).carryOut(sitting, command, intent)));
    }

    public Verdict<Preview> preview(GameState state, String seat, Command command) {
        Verdict<Intent> intent = seat.equals(Seat.UMPIRE)
                ? UmpireCommands.read(book, situation(state, seat), command)
                : planning(state, seat, command)
                        .map(plan -> plan.read(command))
                        .orElseGet(() -> sitting(state, seat, command).then(sitting -> sitting.read(command)));
        return intent.map(allowed -> allowed.preview().get());
    }

    /** Where one of the seat's units can go now. */
    public List<Destination> reach(GameState state, String seat, String unitId) {
        return planning(state, seat)
                .map(plan -> plan.soFar().reach(unitId))
                .or(() -> SeatSituation.ifAsked(book, ledger(state, seat)).map(sitting -> sitting.reach(unitId)))
                .orElse(List.of());
    }

    /** Whether a seat's commands, {@link Command#UNDO} among them, are held until its turn comes. */
    public boolean isPlanning(GameState state, String seat) {
        return planning(state, seat).isPresent();
    }

    /** An empty plan for a seat, which needs nothing of the game but that seat's own ledger and log. */
    public Plan plan(Timeline known, String seat) {
        return planning(known.state(), seat)
                .map(AdvancePlan::soFar)
                .orElseGet(() -> Plan.on(
                        book, ledger(known.state(), seat), scenario().seat(seat).id()))
                .goingOn(known);
    }

    /** A world made from one seat's ledger and the scenario. The umpire knows every secret, so his is the truth. */
    public Verdict<Sandbox> imagine(GameState state, String seat, List<Guess> guesses, long seed) {
        return imaginedState(state, seat, guesses, seed).map(world -> sandbox(world, SandboxGame.dice(seed)));
    }

    public Verdict<GameState> imaginedState(GameState state, String seat, List<Guess> guesses, long seed) {
        if (seat.equals(Seat.UMPIRE)) {
            return Verdict.allow(state);
        }
        return SeatSituation.ifAsked(book, ledger(state, seat))
                .filter(any -> !isPlanning(state, seat))
                .map(known -> Verdict.allow(new ImaginedWorld(book, known, SandboxGame.dice(seed)).build(guesses)))
                .orElseGet(() -> Verdict.refuse("turn", "Only a seat that is asked knows where the turn has got to."));
    }

    /** A sandbox on a whole state. */
    public Sandbox sandbox(GameState state, Dice dice) {
        return new SandboxGame(book, state, dice);
    }

    /**
     * Carries out a plan's orders, as far as each is still possible, and reports to the seat those that are not.
     *
     * @throws BadInput if one of them is not a planned order at all
     */
    public List<Entry> carryOut(Timeline truth, String seat, List<Command> orders, Dice dice) {
        orders.forEach(PlannedOrder::read);
        List<Entry> entries = new ArrayList<>();
        Timeline now = truth;
        for (Command order : orders) {
            Entry entry = rule(now.state(), scenario().seat(seat).id(), order, dice)
                    .allowed()
                    .orElseThrow();
            entries.add(entry);
            now = now.after(entry);
        }
        return entries;
    }

    /** A command as an order for the present prompt, which is skipped and reported where it would be refused. */
    public Command asOrder(GameState state, String seat, Command command) {
        return PlannedOrder.forNow(book, seat, ledger(state, seat), command).wrapped();
    }

    /** Whether the game has come to the turn and the prompt at which a plan begins. */
    public boolean isReadyFor(GameState state, String seat, List<Command> orders) {
        return orders.stream()
                .map(PlannedOrder::read)
                .filter(order -> !book.needsNoTurn(order.command()))
                .limit(1)
                .allMatch(order -> order.equals(PlannedOrder.forNow(book, seat, ledger(state, seat), order.command())));
    }

    /** Throws {@link BadInput} if no rule has a command's verb. */
    public void requireVerb(Command command) {
        Objects.requireNonNull(book.verb(command));
    }

    /** Whether a seat may give a command when it is not being asked. */
    public boolean needsNoTurn(Command command) {
        return book.needsNoTurn(command);
    }

    /** The corrections that the umpire can make in this game. */
    public List<Form> corrections() {
        return book.forms();
    }

    /** What the truth holds in each account. The journal's postings should add up to the same. */
    public List<Posting> balances(GameState state) {
        Situation truth = situation(state, Seat.UMPIRE);
        return book.contributions(Engine.BALANCES).stream()
                .flatMap(rule -> rule.apply(truth).stream())
                .toList();
    }

    /** Where the score and the sheets disagree. */
    public List<String> scoreFaults(GameState state) {
        Situation truth = situation(state, Seat.UMPIRE);
        return book.contributions(Engine.SCORE_CHECKS).stream()
                .flatMap(check -> check.apply(truth).stream())
                .toList();
    }

    /** All that a seat knows. The caller says whether a seed fixed the dice. */
    public SeatView view(Timeline timeline, String seat, boolean seeded) {
        return planning(timeline.state(), seat)
                .map(plan -> plan.view(timeline, seeded))
                .orElseGet(() -> new ViewBuilder(book, ledger(timeline.state(), seat), seat)
                        .build(
                                timeline.log(seat),
                                timeline.untold(seat),
                                timeline.unread(seat),
                                timeline.canUndo(seat),
                                seeded));
    }

    /** The state that a seat imagines; for the umpire, the truth. */
    public Situation situation(GameState state, String seat) {
        return LedgerSituation.of(book, ledger(state, seat));
    }

    private Verdict<SeatSituation> sitting(GameState state, String seat, Command command) {
        String rule = book.verb(command).rule();
        Optional<SeatSituation> sitting = SeatSituation.toGive(book, ledger(state, seat), seat, command);
        if (sitting.isPresent()) {
            return Verdict.allow(sitting.get());
        }
        List<String> waiting = ledger(state, seat).get(Engine.WAITING, Slice.ONLY).orElse(List.of()).stream()
                .map(id -> scenario().seat(id).name())
                .toList();
        return waiting.isEmpty()
                ? Verdict.refuse("victory", "The game is over.")
                : Verdict.refuse(
                        rule, "It is not your turn: the game is waiting for " + String.join(" or ", waiting) + ".");
    }

    private Entry carryOut(GameState state, String seat, Command wrapped, Dice dice) {
        PlannedOrder order = PlannedOrder.read(wrapped);
        return planning(state, seat, order.command())
                .filter(plan -> plan.isFor(order.prompt()))
                .map(plan -> steps(state, dice)
                        .hold(
                                seat,
                                wrapped,
                                plan.holding(
                                        order.command(),
                                        Preview.of(order.command().toString()))))
                .orElseGet(() -> steps(state, dice)
                        .carryOut(seat, wrapped, UmpireCommands.RULE, order.attempt(book, seat, ledger(state, seat))));
    }

    private Optional<AdvancePlan> planning(GameState state, String seat) {
        return AdvancePlan.of(book, ledger(state, seat), seat);
    }

    private Optional<AdvancePlan> planning(GameState state, String seat, Command command) {
        return book.needsNoTurn(command) ? Optional.empty() : planning(state, seat);
    }

    private StepRunner steps(GameState state, Dice dice) {
        return new StepRunner(book, new RecordingPlay(book, dice, state, RecordingPlay.Mode.GAME));
    }

    private Ledger ledger(GameState state, String seat) {
        return seat.equals(Seat.UMPIRE)
                ? state.truth()
                : state.ledger(scenario().seat(seat).id());
    }
}
