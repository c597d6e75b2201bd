package vedette.api.review;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.view.SeatView;

/** The umpire's desk: the whole game, at any moment, read from its journal. Any method may be slow. */
public interface Desk {
    /** The way to the desk. It tells no secret until it is opened. */
    interface Door {
        Guard guard();

        /**
         * Opens the desk, first telling the players if that is its guard.
         *
         * @return empty if it has a passphrase, and this is not it
         */
        Optional<Desk> open(String passphrase);

        /**
         * Sets the passphrase for the rest of the game, and tells the players that there is one.
         *
         * @throws BadInput if it is too short, or the guard is not {@link Guard#ANNOUNCEMENT}
         */
        void lock(String passphrase);

        /** Holds the sheets against the journal. Only what does not add up says anything of the game. */
        Review review();
    }

    /** What keeps a player from looking unnoticed. */
    enum Guard {
        /** No player shares the screen, or the game is over. */
        NONE,
        ANNOUNCEMENT,
        PASSPHRASE
    }

    /**
     * A point in the game.
     *
     * @param events how many of the journal's events had happened
     */
    record Moment(int events, LocalDateTime clock) {}

    /** The set-up, the end of every turn that has ended, and last the present. */
    List<Moment> turns();

    /** What a seat knew at a moment, with no prompt. */
    SeatView view(String seat, Moment moment);

    /** The accounts that this game's journal keeps. A mark in any other has no trail. */
    List<String> accounts();

    /** How a mark came to be on the sheets, as they stood at a moment. */
    Trail trail(Trail.Mark mark, Moment moment);

    /**
     * The umpire's command that rewinds the game to a moment, or as near as it stopped for a player.
     *
     * @param before whether to go back before the command that led to the moment, and not to its end
     */
    Command rewindTo(Moment moment, boolean before, String reason);

    /** The kinds of correction. They are played as commands of the umpire's seat. */
    List<Form> corrections();
}
