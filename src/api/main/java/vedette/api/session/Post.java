package vedette.api.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vedette.api.BadInput;

/**
 * Play by email: turn files, and the keys that sign them. A game by mail is opened and played as any other {@link
 * Game}. A method that cannot do its work throws {@link BadInput}, but a bad turn file is an {@link Arrival} with a
 * {@link Rejection}, and changes nothing.
 */
public interface Post {
    /** How the name of a turn file ends. One with any other name works as well. */
    String ENDING = ".vturn";

    /** The setting that makes an umpired staff game a live one, if it is {@code yes}. */
    String LIVE = "off-map-command.live";

    static boolean isLive(Map<String, String> settings) {
        return "yes".equals(settings.get(LIVE));
    }

    /**
     * Starts a game that saves itself in the player's own folder.
     *
     * @param seat the seat that this home takes in a direct game, by default the first; empty for an umpired game
     */
    Game start(NewGame choices, MailGame.Kind kind, Optional<String> seat);

    /** The same, in a file that does not exist yet. */
    Game start(NewGame choices, MailGame.Kind kind, Optional<String> seat, Path file);

    /** How an open game stands; empty if it is not played by mail. */
    Optional<MailGame> about(Game game);

    /** This home's games by mail, the latest first. None is opened, so this is quick. */
    List<MailGame> games();

    /**
     * Makes the next turn file for one of {@link MailGame#correspondents}. What it holds can no longer be undone. With
     * nothing new to tell, and no new note, it makes the last file again, with all that the seat has not acknowledged.
     *
     * @param note a covering note, or empty
     */
    TurnFile send(Game game, String to, String note);

    /**
     * Makes a file of only what is due, so that a half-made move stays at home and can still be undone.
     *
     * @param again whether an earlier file may have been lost, so that all that is unacknowledged must go too
     */
    TurnFile sendDue(Game game, String to, boolean again);

    /** Whether a file begins as a turn file does, whatever its name. */
    boolean isTurnFile(Path file);

    /** What receiving a file would come to, in the game of this home that it belongs to. That game may be open. */
    Arrival look(Path turnFile);

    /** The same for a given game, which may be open, or need not exist if the file is an invitation. */
    Arrival look(Path turnFile, Path game);

    /**
     * Takes a file into the game of this home that it belongs to, which must not be open. An invitation makes a new
     * game in the player's own folder. Either way the game is left closed, and {@link Arrival#game} names it.
     */
    Arrival receive(Path turnFile);

    /** The same for a given game that is not open. An invitation makes it, if it does not exist. */
    Arrival receive(Path turnFile, Path game);

    /** Takes a file into an open game, whose sessions then show what it brought. An umpire carries out its plan. */
    Arrival receive(Path turnFile, Game game);

    /** Writes this home's keys to a new file that only its owner can read. Whoever has it can play his seats. */
    void exportKeys(Path file);

    /** Adds the keys in an exported file to this home's, none of which is lost, and counts those that were new. */
    int importKeys(Path file);
}
