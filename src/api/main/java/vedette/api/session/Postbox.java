package vedette.api.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;

/**
 * How turn files leave and reach a home: by hand, with a draft for the player's own mail program, or through a folder
 * that the players share. A method that cannot do its work throws {@link BadInput}.
 */
public interface Postbox {
    /** A turn file on disk, and beside it an unsent email that has it attached. */
    record Parcel(TurnFile.Cover cover, Path file, Path draft) {}

    /**
     * What came of one visit to a shared folder.
     *
     * @param taken the files that were taken into the game, in order
     * @param troubles what now stands in the way: a folder out of reach, or a file that cannot be taken in
     */
    record Visit(List<Arrival> taken, List<String> troubles) {}

    /** A file in a shared folder that offers a seat. */
    record Invitation(Path file, TurnFile.Cover cover) {}

    /** What makes and reads the files. */
    Post post();

    /** Writes the next file for a seat, with its draft, into the outbox. A shared folder gets it at the next visit. */
    Parcel pack(Game game, String to, String note);

    /** The folder that a game's files go through, if it has one. */
    Optional<Path> folder(MailGame game);

    /** Points a game at a folder, from now on. */
    void share(MailGame game, Path folder);

    void stopSharing(MailGame game);

    /** The seats that this home could take in a folder's games, each once. In a live game, only those still free. */
    List<Invitation> invitations(Path folder);

    /**
     * Takes a seat, and points its game at the invitation's folder. The game is left closed, and its first visit tells
     * the others.
     *
     * @param game a file that does not exist yet; or empty, to save in the player's own folder
     */
    Arrival join(Invitation invitation, Optional<Path> game);

    /** Whether any home has pointed a game at this folder. */
    boolean isShared(Path folder);

    /**
     * Takes in what the game's folder holds for it, and writes there what is owed. With no folder, it does nothing.
     * Trouble with the folder is reported and not thrown, and the next visit makes up for it.
     */
    Visit visit(Game game);

    /** Whether a game's folder holds a file that a visit would take in. The game need not be open. */
    boolean hasMail(MailGame game);
}
