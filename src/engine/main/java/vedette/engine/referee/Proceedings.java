package vedette.engine.referee;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import vedette.api.BadInput;
import vedette.api.army.UnitProfile;
import vedette.api.command.Command;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Position;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Decision;
import vedette.engine.rule.Deputy;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;

/** Runs the stack of steps from one command to the next prompt. */
final class Proceedings {
    private static final String REFEREE = "referee";

    private final RuleBook book;
    private final LivePlay play;
    private final Set<String> consulted = new HashSet<>();

    Proceedings(RuleBook book, Dice dice, GameState state) {
        this.book = book;
        play = new LivePlay(book, dice, state);
    }

    /** Sets up the units, and plays on to the first prompt. */
    Entry open() {
        play.event(REFEREE, "set-up", opening -> {
            Scenario scenario = book.scenario();
            opening.put(GameState.CLOCK, Slice.ONLY, scenario.timetable().start(), Audience.EVERYONE);
            scenario.deployments().forEach(deployment -> opening.update(deployed(scenario, deployment)));
            opening.contributions(Engine.OPENING).forEach(reaction -> reaction.accept(opening));
        });
        runToPrompt();
        return new Entry(Seat.UMPIRE, Command.of("begin"), play.recorder().events(), false);
    }

    Entry carryOut(Imagined sitting, Command command, Intent intent) {
        String seat = sitting.seat().id();
        play.event(book.verb(command).rule(), command.verb(), intent.deed());
        runToPrompt();
        List<Event> events = play.recorder().events();
        boolean keptTheTable = consulted.equals(Set.of(seat)) && !play.isOver();
        return new Entry(
                seat, command, events, keptTheTable && UndoRule.allows(seat, events, sitting, play.knownTo(seat)));
    }

    private void runToPrompt() {
        List<Step> stack = play.stack();
        boolean running = true;
        while (running && !play.isOver()) {
            if (stack.isEmpty()) {
                stack.add(book.policy(Engine.TURN));
            }
            Step next = stack.get(stack.size() - 1);
            if (next instanceof Task task) {
                stack.remove(stack.size() - 1);
                play.event(book.kindOf(task).rule(), book.kindOf(task).id(), task::run);
            } else {
                running = answerByDeputy((Decision) next);
            }
        }
        if (play.isOver()) {
            stack.clear();
        }
        store(stack);
    }

    private boolean answerByDeputy(Decision decision) {
        consulted.add(decision.seat());
        Imagined sitting = new Imagined(book, play.recorder().state().ledger(decision.seat()), decision);
        for (Deputy deputy : book.contributions(Engine.DEPUTIES)) {
            Optional<Command> command = deputy.answer(play, sitting);
            Optional<Intent> intent =
                    command.flatMap(answer -> sitting.read(answer).allowed());
            if (intent.isPresent()) {
                play.event(
                        book.verb(command.orElseThrow()).rule(),
                        command.orElseThrow().verb(),
                        intent.get().deed());
                return true;
            }
        }
        return false;
    }

    private void store(List<Step> stack) {
        for (int depth = 0; depth < stack.size(); depth++) {
            play.note(Seat.UMPIRE, book.stack(), key(depth), Optional.of(stack.get(depth)));
        }
        play.keys(book.stack()).stream().skip(stack.size()).forEach(key -> play.remove(book.stack(), key));
        play.remove(book.asked(), Slice.ONLY);
        List<String> waiting = List.of();
        if (!stack.isEmpty() && stack.get(stack.size() - 1) instanceof Decision decision) {
            play.believe(decision.seat(), book.asked(), Slice.ONLY, decision);
            waiting = List.of(decision.seat());
        }
        play.put(GameState.WAITING, Slice.ONLY, waiting, Audience.EVERYONE);
        play.recorder().close(REFEREE, "prompt");
    }

    private static String key(int depth) {
        return String.format(Locale.ROOT, "%03d", depth);
    }

    private static Unit deployed(Scenario scenario, Deployment deployment) {
        UnitProfile profile = scenario.armies().units().stream()
                .filter(unit -> unit.id().equals(deployment.unit()))
                .findFirst()
                .orElseThrow(() -> new BadInput("The order of battle has no unit " + deployment.unit() + "."));
        return new Unit(
                profile,
                scenario.commanderOf(profile.force()).id(),
                false,
                deployment.arrival().isPresent() ? Presence.EXPECTED : Presence.ON_MAP,
                new Position(List.of(deployment.hex()), deployment.formation(), deployment.facing(), 0),
                Condition.FRESH.plusCasualties(deployment.casualties()).plusStragglers(deployment.stragglers()));
    }
}
