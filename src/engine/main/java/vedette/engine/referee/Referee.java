package vedette.engine.referee;

import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Timeline;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Situation;

/**
 * Turns a command into recorded facts, or refuses it. It has no state and no side effects: the same game, command and
 * dice always give the same entry. Views, previews and refusals are made from one seat's ledger alone.
 */
public final class Referee {
    private final RuleBook book;

    /** Installs the chosen rules. It throws {@link BadInput} if one is missing or they do not suit the scenario. */
    public Referee(Registry registry, Scenario scenario, RuleChoice choice) {
        book = new RuleBook(registry, scenario, choice);
    }

    public Scenario scenario() {
        return book.scenario();
    }

    /** The rules in force, at their installed revisions. */
    public List<RuleInfo> rules() {
        return book.rules();
    }

    /** The first entry of a game. */
    public Entry begin(Dice dice) {
        return new Proceedings(book, dice, GameState.EMPTY).open();
    }

    /** Carries out a command, and all that follows up to the next prompt. Undo belongs to the {@link Timeline}. */
    public Verdict<Entry> rule(GameState state, String seat, Command command, Dice dice) {
        return sitting(state, seat, command)
                .then(sitting -> sitting.read(command)
                        .map(intent -> new Proceedings(book, dice, state).carryOut(sitting, command, intent)));
    }

    public Verdict<Preview> preview(GameState state, String seat, Command command) {
        return sitting(state, seat, command)
                .then(sitting -> sitting.read(command))
                .map(intent -> intent.preview().get());
    }

    /** Where one of the seat's units can go now. */
    public List<Destination> reach(GameState state, String seat, String unitId) {
        return Imagined.ifAsked(book, ledger(state, seat))
                .flatMap(sitting -> sitting.commanded().stream()
                        .filter(unit -> unit.id().equals(unitId))
                        .findFirst()
                        .map(unit -> book.policy(Engine.MOBILITY).reach(sitting, unit)))
                .orElse(List.of());
    }

    /** All that a seat knows. The caller says whether a seed fixed the dice. */
    public SeatView view(Timeline timeline, String seat, boolean seeded) {
        return new ViewBuilder(book, ledger(timeline.state(), seat), seat)
                .build(timeline.log(seat), timeline.unread(seat), timeline.canUndo(seat), seeded);
    }

    /** The state that a seat imagines; for the umpire, the truth. */
    public Situation situation(GameState state, String seat) {
        return Reading.of(book, ledger(state, seat));
    }

    private Verdict<Imagined> sitting(GameState state, String seat, Command command) {
        String rule = book.verb(command).rule();
        Optional<Imagined> sitting = Imagined.ifAsked(book, ledger(state, seat));
        if (sitting.isPresent()) {
            return Verdict.allow(sitting.get());
        }
        List<String> waiting = state.waitingFor().stream()
                .map(id -> scenario().seat(id).name())
                .toList();
        return waiting.isEmpty()
                ? Verdict.refuse("victory", "The game is over.")
                : Verdict.refuse(rule, "It is not your turn: the game is waiting for " + Names.listed(waiting) + ".");
    }

    private Ledger ledger(GameState state, String seat) {
        return seat.equals(Seat.UMPIRE)
                ? state.truth()
                : state.ledger(scenario().seat(seat).id());
    }
}
