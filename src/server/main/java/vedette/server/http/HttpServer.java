package vedette.server.http;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.DoSHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import vedette.server.room.Rooms;

/** The embedded server, and its limits. */
public final class HttpServer implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 4000;
    private static final int REQUESTS_A_SECOND = 100;

    /** A page that opens on a large battle asks for this many pictures at once. */
    private static final int REQUESTS_IN_A_BURST = 600;

    private static final int MOST_CLIENTS = 10_000;

    private final Server server = new Server();
    private final ServerConnector connector;

    /** Takes the port, but answers nothing yet. */
    public HttpServer(String bind, int port) throws IOException {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(bind);
        connector.setPort(port);
        connector.addEventListener(new ConnectionsByAddress());
        server.addConnector(connector);
        server.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, server));
        connector.open();
    }

    public int port() {
        return connector.getLocalPort();
    }

    /** A flood slows only whoever sends it: each good token is counted by itself, and all else by its address. */
    public void serve(Rooms rooms, URI address, Consumer<RuntimeException> faults) {
        Handler routes =
                new OriginCheck(address, new Handler.Sequence(new ApiHandler(rooms, faults), new PageHandler()));
        server.setHandler(new DoSHandler(
                routes,
                request -> Request.getRemoteAddr(request) + " "
                        + Optional.of(ApiCall.token(request))
                                .filter(token -> rooms.find(token).isPresent())
                                .orElse(""),
                new DoSHandler.LeakingBucketTrackerFactory(
                        REQUESTS_A_SECOND, REQUESTS_IN_A_BURST, Duration.ofSeconds(1)),
                (request, response, callback) -> Reply.error(
                                HttpStatus.TOO_MANY_REQUESTS_429, "Too many requests. Wait a moment.")
                        .send(response, callback),
                MOST_CLIENTS));
        LifeCycle.start(server);
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
        connector.close();
    }
}
