package vedette.engine.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** Runs the stack of steps from one command to the next prompt. */
final class StepRunner {
    private static final String REFEREE = "referee";

    private final InstalledRules book;
    private final RecordingPlay play;
    private final List<Step> stack;
    private final Set<String> consulted = new HashSet<>();

    StepRunner(InstalledRules book, RecordingPlay play) {
        this.book = book;
        this.play = play;
        stack = play.stack();
    }

    /** Sets up the units, and plays on to the first prompt. */
    Entry open() {
        play.event(REFEREE, "set-up", truth -> UnitSetUp.setUp(play));
        if (!book.hasMap()) {
            stack.add(0, book.policy(Engine.TURN));
        }
        runToPrompt();
        return new Entry(Seat.UMPIRE, Command.of("begin"), play.recorder().events(), false);
    }

    /** Carries out a planned order or the umpire's word. Only in a game of sheets can he take it back. */
    Entry carryOut(String seat, Command command, String rule, Intent intent) {
        SavedStack.asked(book, stack).stream()
                .filter(decision -> decision.seat().equals(seat)
                        && SavedStack.isInAnyOrder(decision)
                        && !book.needsNoTurn(Entry.asGiven(command)))
                .findFirst()
                .ifPresent(this::raise);
        play.event(rule, command.verb(), intent.deed());
        runToPrompt();
        return new Entry(seat, command, play.recorder().events(), !book.hasMap() && seat.equals(Seat.UMPIRE));
    }

    /** Adds to a seat's plan, or takes from it. No step is taken, though the seat may no longer be awaited. */
    Entry hold(String seat, Command command, Intent intent) {
        play.event(AdvancePlan.RULE, PlanVerb.WORD, intent.deed());
        storePrompt();
        return new Entry(seat, command, play.recorder().events(), false, true);
    }

    Entry carryOut(SeatSituation sitting, Command command, Intent intent) {
        String seat = sitting.seat().id();
        List<Step> before = List.copyOf(stack);
        List<Event> events =
                carryOut(seat, command, book.verb(command).rule(), intent).events();
        boolean keptTheTable = consulted.equals(Set.of(seat)) && !play.isOver();
        boolean undoable = keptTheTable && UndoRule.allows(seat, events, sitting, play.knownTo(seat));
        return new Entry(
                seat, command, events, undoable, !undoable && book.needsNoTurn(command) && before.equals(stack));
    }

    /**
     * Plays a command in a seat's own mind, on to its next decision if it can foresee one in this turn.
     *
     * @return whether it came to another seat's decision
     */
    boolean foresee(String seat, Consumer<Play> deed) {
        play.event(REFEREE, "plan", deed);
        boolean handedOver = false;
        while (!handedOver && !play.isOver() && !stack.isEmpty()) {
            if (next() instanceof Decision decision && decision.seat().equals(seat)) {
                if (!answer(decision, false)) {
                    store(List.of(decision), List.of(seat));
                    return false;
                }
            } else if (!next().isForeseeable()) {
                break;
            } else if (next() instanceof Task task) {
                run(task);
            } else if (((Decision) next()).isInterjection()) {
                play.decided();
            } else {
                handedOver = true;
            }
        }
        stack.clear();
        store(List.of(), List.of(Seat.UMPIRE));
        return handedOver;
    }

    private void runToPrompt() {
        boolean running = true;
        while (running && !play.isOver() && (book.hasMap() || !stack.isEmpty())) {
            if (stack.isEmpty()) {
                stack.add(book.policy(Engine.TURN));
            }
            if (next() instanceof Task task) {
                run(task);
            } else {
                consulted.add(((Decision) next()).seat());
                running = answerAny();
            }
        }
        if (play.isOver()) {
            stack.clear();
        }
        storePrompt();
    }

    /** A seat that is in line is not asked if its standing orders will answer, nor awaited once its plan is complete. */
    private void storePrompt() {
        List<Decision> asked = SavedStack.asked(book, stack).stream()
                .filter(decision -> !isInLine(decision)
                        || held(decision).isPresent()
                        || standingOrders(sitting(decision)).isEmpty())
                .toList();
        List<String> waiting = asked.stream()
                .filter(decision -> !isInLine(decision)
                        || held(decision).filter(HeldOrders::complete).isEmpty())
                .map(Decision::seat)
                .toList();
        store(asked, book.hasMap() || play.isOver() ? waiting : List.of(Seat.UMPIRE));
    }

    private boolean isInLine(Decision decision) {
        return decision.isPlannedInLine() && !decision.equals(next());
    }

    private void store(List<Decision> asked, List<String> waiting) {
        SavedStack.write(book, play, asked, waiting);
        play.recorder().finish(REFEREE, "prompt");
    }

    private Step next() {
        return stack.get(stack.size() - 1);
    }

    private void run(Task task) {
        stack.remove(stack.size() - 1);
        play.event(book.kindOf(task).rule(), book.kindOf(task).id(), task::run);
    }

    /** Answers one of the decisions that can be made now, if a plan or an order that was left can, and says whether one did. */
    private boolean answerAny() {
        List<Step> before = List.copyOf(stack);
        for (Decision decision : SavedStack.asked(book, stack)) {
            if (!isInLine(decision)) {
                raise(decision);
                if (release(decision) || answer(decision, true)) {
                    consulted.add(decision.seat());
                    return true;
                }
                Collections.copy(stack, before);
            }
        }
        return false;
    }

    /** Carries out the first of the orders that are held for a decision, and says whether there was one. */
    private boolean release(Decision decision) {
        Optional<HeldOrders> held = held(decision);
        Optional<Command> first =
                held.flatMap(orders -> orders.commands().stream().findFirst());
        if (held.isPresent()) {
            Optional<HeldOrders> rest = first.map(any -> held.get().withoutFirst());
            Stream.of(Seat.UMPIRE, decision.seat())
                    .forEach(seat -> play.note(
                            seat,
                            HeldOrders.SLICE,
                            HeldOrders.key(book, decision),
                            rest.filter(orders -> !orders.commands().isEmpty())));
        }
        first.ifPresent(command -> play.event(
                AdvancePlan.RULE,
                command.verb(),
                PlannedOrder.attempt(book, sitting(decision), command).deed()));
        return first.isPresent();
    }

    /** Answers a decision for its seat, if a deputy or a standing order can, and says whether one did. */
    private boolean answer(Decision decision, boolean withDeputies) {
        SeatSituation sitting = sitting(decision);
        List<Command> answers = new ArrayList<>();
        if (sitting.seat().offMap()) {
            return false;
        }
        if (withDeputies) {
            book.contributions(Engine.DEPUTIES)
                    .forEach(deputy -> deputy.answer(play, sitting).ifPresent(answers::add));
        }
        answers.addAll(standingOrders(sitting));
        for (Command command : answers) {
            Optional<Intent> intent = sitting.read(command).allowed();
            if (intent.isPresent()) {
                play.event(
                        book.verb(command).rule(), command.verb(), intent.get().deed());
                return true;
            }
        }
        return false;
    }

    private List<Command> standingOrders(Sitting sitting) {
        return book.contributions(Engine.STANDING_ORDERS).stream()
                .flatMap(order -> order.apply(sitting).stream())
                .toList();
    }

    private Optional<HeldOrders> held(Decision decision) {
        return HeldOrders.of(book, play.ledger(), decision);
    }

    private SeatSituation sitting(Decision decision) {
        return new SeatSituation(book, play.recorder().state().ledger(decision.seat()), decision);
    }

    private void raise(Decision decision) {
        stack.add(stack.remove(stack.lastIndexOf(decision)));
    }
}
