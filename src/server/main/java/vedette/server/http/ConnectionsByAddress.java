package vedette.server.http;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.io.Connection;

/** Stops one device from taking every connection. Loopback is not counted, since a proxy brings everyone from there. */
final class ConnectionsByAddress implements Connection.Listener {
    private static final int MOST = 64;

    private final Map<Connection, InetAddress> open = new HashMap<>();

    @Override
    public void onOpened(Connection connection) {
        if (connection.getEndPoint().getRemoteSocketAddress() instanceof InetSocketAddress remote
                && !remote.getAddress().isLoopbackAddress()
                && count(connection, remote.getAddress()) > MOST) {
            connection.getEndPoint().close();
        }
    }

    @Override
    public synchronized void onClosed(Connection connection) {
        open.remove(connection);
    }

    private synchronized int count(Connection connection, InetAddress address) {
        open.put(connection, address);
        return Collections.frequency(open.values(), address);
    }
}
