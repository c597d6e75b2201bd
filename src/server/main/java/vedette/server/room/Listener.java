package vedette.server.room;

/** A browser that waits for changes. No method waits for the network. */
public interface Listener {
    void send(String event, long id, byte[] json);

    /** Tells it that the host is still there. */
    void ping();

    boolean isOpen();

    void close();
}
