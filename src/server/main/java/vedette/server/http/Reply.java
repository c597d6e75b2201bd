package vedette.server.http;

import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import vedette.server.screen.Json;

/** A whole answer to a request. Only a picture may be kept by the browser, and only for the token that fetched it. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Reply(int status, String type, byte[] body) {
    static final String PNG = "image/png";
    private static final String JSON = "application/json";

    static Reply json(Object value) {
        return json(HttpStatus.OK_200, value);
    }

    static Reply json(int status, Object value) {
        return new Reply(status, JSON, Json.bytes(value));
    }

    static Reply error(int status, String reason) {
        return json(status, Map.of("error", reason));
    }

    static Reply file(String type, byte[] bytes) {
        return new Reply(HttpStatus.OK_200, type, bytes);
    }

    boolean send(Response response, Callback callback) {
        response.setStatus(status);
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, type)
                .put(HttpHeader.CACHE_CONTROL, type.equals(PNG) ? "private, max-age=86400" : "no-store")
                .put(HttpHeader.VARY, "Authorization");
        if (status == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        }
        response.write(true, ByteBuffer.wrap(body), callback);
        return true;
    }
}
