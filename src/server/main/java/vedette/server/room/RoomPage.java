package vedette.server.room;

import java.util.Map;
import vedette.api.hosting.Attendance;
import vedette.server.screen.PublicScreen;

/**
 * The page of the lobby, the projector or the host: what everyone knows, and who sits where.
 *
 * @param links the lobby's, for the host and the projector; and the projector's, for the host
 */
record RoomPage(Access.Role role, PublicScreen game, Attendance attendance, Map<String, String> links) {}
