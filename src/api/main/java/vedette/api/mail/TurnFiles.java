package vedette.api.mail;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.api.play.Game;
import vedette.api.play.NewGame;

/**
 * Play by email: turn files, and the keys that sign them. A game by mail is opened and played as any other {@link
 * Game}. A method that cannot do its work throws {@link BadInput}, but a bad turn file is a {@link ReceiveResult} with a
 * {@link Rejection}, and changes nothing that has been played.
 */
public interface TurnFiles {
    /** How the name of a turn file ends. One with any other name works as well. */
    String ENDING = ".vturn";

    /** The setting that makes an umpired staff game a live one, if it is {@code yes}. */
    String LIVE = "off-map-command.live";

    static boolean isLive(Map<String, String> settings) {
        return "yes".equals(settings.get(LIVE));
    }

    /** Puts a turn file where it is to go. If it throws, the file stays due. */
    @FunctionalInterface
    interface Sink {
        void write(TurnFile file);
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
    TurnFile send(Game game, String to, String note, Sink sink);

    /** Makes a file of only what is due, so that a half-made plan stays at home and can still be undone. */
    TurnFile sendDue(Game game, String to, Sink sink);

    /** Makes due again every file that has not been answered, since any may have been lost. */
    void markUnwritten(Game game);

    /** Says who plays a seat. This home's own player is remembered for its later games, and told to the others. */
    void name(Game game, String seat, Person person);

    /** Gives a game a title of its own; an empty one brings back the scenario's. */
    void entitle(Game game, String title);

    /** The code that gives this home's seat in one game to whoever has it. */
    String recoveryCode(Game game);

    /** Says that a save comes from a backup. It offers no move until those to whom files are then due send copies. */
    void askForCopy(Game game);

    /**
     * Makes a request for a fresh copy, which any of the game's other seats can answer.
     *
     * @param game a save that may be stale or damaged, or need not exist if the code is given
     */
    void requestCopy(Optional<Path> game, Optional<String> code, Consumer<byte[]> writer);

    /** As the umpire, voids a seat's keys and tells every player. The next file to it is a new invitation. */
    void reseat(Game game, String seat);

    /** As the umpire, files a player's plan without carrying it out. The next file to him gives it back. */
    ReceiveResult sendBack(Path turnFile, Game game, String note);

    /** Takes in the files that were kept for a game because they came early, or needed later rules, and now fit. */
    List<ReceiveResult> takeKept(Game game);

    /** Leaves a turn file for the window that has its game open, and says whether there is one. */
    boolean handOver(Path turnFile);

    /** The files that have been left for an open game since this was last asked. */
    List<Path> handedOver(Game game);

    /** Whether a file begins as a turn file does, whatever its name. */
    boolean isTurnFile(Path file);

    /** What receiving a file would come to, in the game of this home that it belongs to. That game may be open. */
    ReceiveResult look(Path turnFile);

    /** The same for a given game, which may be open, or need not exist if the file is an invitation. */
    ReceiveResult look(Path turnFile, Path game);

    /**
     * Takes a file into the game of this home that it belongs to, which must not be open. An invitation makes a new
     * game in the player's own folder. Either way the game is left closed, and {@link ReceiveResult#game} names it.
     */
    ReceiveResult receive(Path turnFile);

    /** The same for a given game that is not open. An invitation makes it, if it does not exist. */
    ReceiveResult receive(Path turnFile, Path game);

    /** Takes a file into an open game, whose sessions then show what it brought. An umpire carries out its plan. */
    ReceiveResult receive(Path turnFile, Game game);

    /** Writes this home's keys to a new file that only its owner can read. Whoever has it can play his seats. */
    void exportKeys(Path file);

    /** Adds the keys in an exported file to this home's, none of which is lost, and counts those that were new. */
    int importKeys(Path file);
}
