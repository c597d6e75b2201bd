package vedette.ui.mail;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import vedette.api.Names;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.session.MailGame;
import vedette.ui.seat.Seats;

/**
 * How a game by mail stands, and the words for it.
 *
 * @param folder the shared folder that its files go through, if it has one
 * @param troubles what stood in the way at the last visit to that folder
 */
record Standing(MailGame game, Optional<Path> folder, List<String> troubles) {
    /** Whose move it is in a game that is not done with, in a few words. */
    static String whoseMove(MailGame game) {
        if (game.yourMove()) {
            return "Your move";
        }
        if (!game.owedTo().isEmpty()) {
            return "Your turn to send";
        }
        return "Waiting for " + Names.listed(awaited(game, Names::capitalised));
    }

    boolean isUmpire() {
        return game.seat().equals(Seat.UMPIRE);
    }

    boolean isPlanner() {
        return game.kind() == MailGame.Kind.UMPIRED && !isUmpire();
    }

    boolean owes() {
        return !game.owedTo().isEmpty();
    }

    /** The seats that a file sent now would go to: those that are owed one, or else all, again. */
    List<String> addressees() {
        return owes() ? game.owedTo() : game.correspondents();
    }

    String heading(Scenario scenario) {
        if (owes()) {
            return isUmpire() ? "Files to send" : isPlanner() ? "Your plan is complete" : "Ready to send";
        }
        return "Waiting for " + Names.listed(awaited(game, seat -> Seats.name(scenario, seat)));
    }

    String instruction(Scenario scenario) {
        if (owes()) {
            if (isUmpire()) {
                return "Each player gets a file of his own, which holds only what he knows.";
            }
            return isPlanner()
                    ? "Nothing has happened yet. Send the plan, and the umpire's reply will show what came of it."
                    : Seats.names(scenario, game.owedTo())
                            + " is next. Send turn makes a file, and an email to carry it.";
        }
        return folder.isPresent()
                ? "Files come and go through the shared folder by themselves, while this game is open."
                : "When " + (isUmpire() ? "a player's file" : "the reply") + " comes, drop it on this window.";
    }

    private static List<String> awaited(MailGame game, UnaryOperator<String> name) {
        return game.waitingFor().stream()
                .map(seat -> seat.equals(Seat.UMPIRE) ? "the umpire" : name.apply(seat))
                .toList();
    }
}
