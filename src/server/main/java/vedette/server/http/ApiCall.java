package vedette.server.http;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import vedette.api.BadInput;
import vedette.server.room.Access;
import vedette.server.room.Denied;
import vedette.server.room.Room;
import vedette.server.room.Rooms;

/** One request by the holder of a good token. Its body has been read, so a slow sender never holds the room. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record ApiCall(Request request, String token, Rooms.Grant grant, byte[] body) {
    static String token(Request request) {
        String[] words = Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.AUTHORIZATION), "")
                .split(" ", 2);
        return words.length == 2 && words[0].equalsIgnoreCase("Bearer") ? words[1].strip() : "";
    }

    <T> T inRoom(Function<Room, T> work) {
        return grant.room().serve(grant.access(), token, () -> work.apply(grant.room()));
    }

    /** The token's seat. */
    String seat() {
        require(grant.access().role() == Access.Role.SEAT, "a seat");
        return grant.access().seat();
    }

    void require(boolean held, String whose) {
        if (!held) {
            throw new Denied(Denied.FORBIDDEN, "That needs the link of " + whose + ".");
        }
    }

    String text(String parameter) {
        return Optional.ofNullable(Request.extractQueryParameters(request).getValue(parameter))
                .orElseThrow(() -> new BadInput("The parameter " + parameter + " is missing."));
    }

    int whole(String parameter) {
        try {
            return Integer.parseInt(text(parameter));
        } catch (NumberFormatException e) {
            throw new BadInput("The parameter " + parameter + " must be a whole number.", e);
        }
    }
}
