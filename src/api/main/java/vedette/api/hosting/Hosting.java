package vedette.api.hosting;

import vedette.api.play.Game;

/** Games whose seats are reached over a network. */
public interface Hosting {
    /**
     * Serves an open game until the room is closed. The game stays the caller's to close.
     *
     * @param onNetwork whether other devices may connect
     * @throws BadInput if the game is by mail, or has a seat that is closed to this home
     */
    HostedRoom host(Game game, boolean onNetwork);

    /** Takes the seat that a link is for. It throws {@link BadInput} if the link is wrong, or its host does not answer. */
    JoinedGame join(String link);
}
