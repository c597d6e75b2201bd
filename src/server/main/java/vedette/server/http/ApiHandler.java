package vedette.server.http;

import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import vedette.api.BadInput;
import vedette.api.play.NotHeld;
import vedette.server.room.Denied;
import vedette.server.room.Rooms;

/** Takes a request under {@code /api} to its route, and turns what goes wrong into a status and a reason. */
final class ApiHandler extends Handler.Abstract {
    private static final int LARGEST_BODY = 64 * 1024;

    private final Rooms rooms;
    private final Consumer<RuntimeException> faults;

    ApiHandler(Rooms rooms, Consumer<RuntimeException> faults) {
        this.rooms = rooms;
        this.faults = faults;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        String path = Request.getPathInContext(request);
        if (!path.startsWith("/api/")) {
            return false;
        }
        try {
            String token = ApiCall.token(request);
            ApiCall call = new ApiCall(request, token, rooms.find(token).orElseThrow(Denied::link), body(request));
            String route = request.getMethod() + " " + path;
            return route.equals("GET /api/events")
                    ? listen(call, new EventStream(response, callback))
                    : Optional.ofNullable(Routes.ALL.get(route))
                            .orElseThrow(() -> unknown(path))
                            .apply(call)
                            .send(response, callback);
        } catch (RuntimeException failure) {
            return reply(failure).send(response, callback);
        }
    }

    private static byte[] body(Request request) throws IOException {
        byte[] body = Content.Source.asInputStream(request).readNBytes(LARGEST_BODY + 1);
        if (body.length > LARGEST_BODY) {
            throw new Denied(
                    HttpStatus.PAYLOAD_TOO_LARGE_413, "A request may have " + LARGEST_BODY + " bytes at most.");
        }
        return body;
    }

    private static Denied unknown(String path) {
        return Routes.ALL.containsKey("GET " + path) || Routes.ALL.containsKey("POST " + path)
                ? new Denied(HttpStatus.METHOD_NOT_ALLOWED_405, "That path takes another method.")
                : new Denied(Denied.NOT_FOUND, "There is no such path.");
    }

    private static boolean listen(ApiCall call, EventStream stream) {
        OptionalLong has = Stream.ofNullable(call.request().getHeaders().get("Last-Event-ID"))
                .filter(id -> id.matches("\\d{1,18}"))
                .mapToLong(Long::parseLong)
                .findFirst();
        return call.inRoom(room -> {
            room.listen(call.grant().access(), stream, has);
            return true;
        });
    }

    /** A fault's own message may tell a secret of the game, or a path on the host's computer. */
    private Reply reply(RuntimeException failure) {
        String reason = String.valueOf(failure.getMessage());
        if (failure instanceof Denied denied) {
            return Reply.error(denied.status(), reason);
        }
        if (failure instanceof NotHeld) {
            return Reply.error(Denied.FORBIDDEN, "This seat is closed. Ask the host.");
        }
        if (failure instanceof BadInput) {
            return Reply.error(HttpStatus.BAD_REQUEST_400, reason);
        }
        if (failure instanceof HttpException http) {
            return Reply.error(http.getCode(), "The request is malformed.");
        }
        faults.accept(failure);
        return Reply.error(
                HttpStatus.INTERNAL_SERVER_ERROR_500, "The host could not do that. Its own screen says why.");
    }
}
