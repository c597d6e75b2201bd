package vedette.host.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.view.SeatView;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;
import vedette.host.save.SaveRecord;
import vedette.host.save.SavedGame;

/** A game between two commands. What the referee works out for a seat is kept, since screens ask again and again. */
final class Moment {
    /** The moment that a command leads to, and the record of how. */
    record Next(Moment moment, SaveRecord record) {}

    private record Mover(String seat, String unit) {}

    private final Referee referee;
    private final SavedGame game;
    private final Timeline timeline;
    private final Map<String, SeatView> views = new HashMap<>();
    private final Map<Mover, List<Destination>> reaches = new HashMap<>();

    Moment(Referee referee, SavedGame game, Timeline timeline) {
        this.referee = referee;
        this.game = game;
        this.timeline = timeline;
    }

    GameState state() {
        return timeline.state();
    }

    SeatView view(String seat) {
        return views.computeIfAbsent(seat, id -> referee.view(timeline, id, game.seeded()));
    }

    List<Destination> reach(String seat, String unit) {
        return reaches.computeIfAbsent(new Mover(seat, unit), mover -> referee.reach(state(), seat, unit));
    }

    Verdict<Preview> preview(String seat, Command command) {
        return isUndo(command)
                ? timeline.undone(seat).map(before -> Preview.of("Take back your last command"))
                : referee.preview(state(), seat, command);
    }

    Verdict<Next> after(String seat, Command command) {
        return isUndo(command)
                ? timeline.undone(seat).map(before -> next(before, new SaveRecord.Undone(seat)))
                : referee.rule(state(), seat, command, game.dice())
                        .map(entry -> next(timeline.after(entry), new SaveRecord.Played(entry)));
    }

    private Next next(Timeline then, SaveRecord record) {
        return new Next(new Moment(referee, game, then), record);
    }

    private static boolean isUndo(Command command) {
        boolean undo = command.verb().equals(Command.UNDO.verb());
        if (undo && !command.words().isEmpty()) {
            throw new BadInput("\"" + command + "\": undo stands alone, and takes back one command.");
        }
        return undo;
    }
}
