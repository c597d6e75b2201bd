package vedette.server.room;

import java.util.List;
import java.util.Map;
import vedette.server.screen.PublicScreen;

/**
 * The page of the lobby, the projector or the host: what everyone knows, and who sits where.
 *
 * @param requests for the host alone, as is {@code trouble}
 * @param links the lobby's, for the host and the projector; and the projector's, for the host
 */
record RoomPage(
        Access.Role role,
        PublicScreen game,
        List<Place> seats,
        List<Lobby.Request> requests,
        Map<String, String> links,
        String trouble) {
    /**
     * A seat.
     *
     * @param computer the rank of the computer's player, or empty
     * @param present whether a browser is at it
     */
    record Place(String id, String name, String player, String computer, boolean present) {}
}
