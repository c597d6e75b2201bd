package vedette.server.http;

import java.net.URI;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Keeps other sites' pages out, also one whose name has been pointed at this computer, and tells ours to load nothing from elsewhere. */
final class OriginCheck extends Handler.Wrapper {
    /** No site can pass off a bare address, or a name of loopback, as its own. */
    private static final Pattern ADDRESS = Pattern.compile("([\\w-]+\\.)?localhost|[\\d.]+|\\[[\\p{XDigit}:.]+]");

    private static final String POLICY =
            "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final URI address;

    OriginCheck(URI address, Handler next) {
        super(next);
        this.address = address;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        response.getHeaders()
                .put("Content-Security-Policy", POLICY)
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "no-referrer");
        String host = Request.getServerName(request);
        if (!ADDRESS.matcher(host).matches() && !host.equalsIgnoreCase(address.getHost())) {
            return Reply.error(
                            HttpStatus.MISDIRECTED_REQUEST_421,
                            "This host does not go by that name. Start it with --public-url to give it one.")
                    .send(response, callback);
        }
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (origin != null
                && Stream.of(
                                "http://" + request.getHeaders().get(HttpHeader.HOST),
                                address.getScheme() + "://" + address.getAuthority())
                        .noneMatch(origin::equalsIgnoreCase)) {
            return Reply.error(HttpStatus.FORBIDDEN_403, "Only the host's own page may ask that.")
                    .send(response, callback);
        }
        return super.handle(request, response, callback);
    }
}
