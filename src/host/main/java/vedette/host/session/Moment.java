package vedette.host.session;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Verdict;
import vedette.api.view.SeatView;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Referee;
import vedette.host.save.Correspondence;
import vedette.host.save.SaveRecord;
import vedette.host.save.SavedGame;

/** A game between two commands, as this home holds it. */
sealed interface Moment permits TrueMoment, PlanMoment {
    /** The moment that a command leads to, and the record of how. */
    record Next(Moment moment, SaveRecord record) {}

    /** The moment that a save has reached. */
    static Moment of(Battle battle, SavedGame game, Optional<Correspondence> mail) {
        return mail.filter(letters -> letters.binding().plans())
                .<Moment>map(letters -> PlanMoment.of(battle, letters))
                .orElseGet(() -> new TrueMoment(battle.referee(), game, game.timeline(), mail));
    }

    static boolean isUndo(Command command) {
        boolean undo = command.verb().equals(Command.UNDO.verb());
        if (undo && !command.words().isEmpty()) {
            throw new BadInput("undo stands alone, and takes back one command.");
        }
        return undo;
    }

    Referee referee();

    /** Empty for a game at one screen. */
    Optional<Correspondence> mail();

    /** All that this home knows to have happened. */
    Timeline timeline();

    LocalDateTime clock();

    List<String> waitingFor();

    SeatView view(String seat);

    /** As {@link vedette.api.session.SeatSession#glance}. */
    default SeatView glance(String seat) {
        return view(seat);
    }

    default List<Offer> offers(String seat, String verb) {
        return view(seat).offers(verb);
    }

    List<Destination> reach(String seat, String unit);

    Verdict<Preview> preview(String seat, Command command);

    Verdict<Next> after(String seat, Command command);

    /** The moment after a letter, or an entry that came of one. */
    Moment after(SaveRecord record);
}
