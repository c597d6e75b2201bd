package vedette.server;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import vedette.api.BadInput;
import vedette.server.http.HttpServer;
import vedette.server.room.Room;
import vedette.server.room.RoomServices;
import vedette.server.room.Rooms;
import vedette.server.room.Save;

/** Hosts games for browsers, until it is closed. */
public final class GameServer implements AutoCloseable {
    /**
     * Where it listens.
     *
     * @param bind an address of this computer; {@code 0.0.0.0} is all of them
     * @param port 0 takes any that is free
     * @param publicUrl what players reach it by, behind a proxy
     */
    public record Where(String bind, int port, Optional<URI> publicUrl) {}

    public static final int USUAL_PORT = 1863;

    private final HttpServer http;
    private final URI address;
    private final Rooms rooms;
    private final Consumer<RuntimeException> faults;

    /** It throws {@link BadInput} if it cannot listen there. */
    public GameServer(Where where, RoomServices services) {
        try {
            Optional<URI> given = where.publicUrl().map(GameServer::checked);
            InetAddress bound = InetAddress.getByName(where.bind());
            http = new HttpServer(bound.getHostAddress(), where.port());
            address = given.isPresent()
                    ? given.get()
                    : new URI(
                            "http",
                            null,
                            bound.isAnyLocalAddress() ? onThisNetwork() : where.bind(),
                            http.port(),
                            "/",
                            null,
                            null);
        } catch (IOException | URISyntaxException | IllegalArgumentException e) {
            throw new BadInput(
                    "Cannot listen on " + where.bind() + ", port " + where.port() + ": "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage()
                            + ". Choose another with --bind or --port.",
                    e);
        }
        rooms = new Rooms(services, address);
        faults = services.faults();
    }

    /** What every link begins with. */
    public URI address() {
        return address;
    }

    /** Opens the games, and only then answers: a page that is told that its link is wrong gives up. Call it once. */
    public List<Room> host(List<? extends Save> saves) {
        List<Room> opened = saves.stream().map(rooms::add).toList();
        http.serve(rooms, address, faults);
        return opened;
    }

    @Override
    public void close() {
        rooms.close();
        http.close();
    }

    private static URI checked(URI url) {
        if (!List.of("http", "https").contains(String.valueOf(url.getScheme()))
                || url.getHost() == null
                || !List.of("", "/").contains(url.getPath())) {
            throw new BadInput(url + ": a public URL is a scheme and a host, such as https://games.example.org");
        }
        return url.resolve("/");
    }

    /** The address that the other devices in the room most likely reach this computer by. A bridge for containers has a later index than the real card. */
    private static String onThisNetwork() throws SocketException {
        return NetworkInterface.networkInterfaces()
                .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                .flatMap(NetworkInterface::inetAddresses)
                .filter(found ->
                        found instanceof Inet4Address && !found.isLoopbackAddress() && !found.isLinkLocalAddress())
                .min(Comparator.comparing(found -> !found.isSiteLocalAddress()))
                .orElse(InetAddress.getLoopbackAddress())
                .getHostAddress();
    }
}
