package vedette.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import vedette.server.screen.Json;

/** The page that the holders of one token were last sent, and those of them who are listening. */
final class Feed {
    private final List<Listener> listeners = new ArrayList<>();
    private final int mostListeners;
    private Map<String, Object> page = Map.of();
    private long version;

    Feed(int mostListeners) {
        this.mostListeners = mostListeners;
    }

    long version() {
        return version;
    }

    Map<String, Object> page() {
        return page;
    }

    /** The oldest listener makes way, since it is most likely a page that has gone. */
    void add(Listener listener, OptionalLong has) {
        if (isHeard() && listeners.size() >= mostListeners) {
            listeners.remove(0).close();
        }
        listeners.add(listener);
        if (has.equals(OptionalLong.of(version))) {
            listener.ping();
        } else {
            listener.send("page", version, Json.bytes(page));
        }
    }

    boolean isHeard() {
        listeners.removeIf(listener -> !listener.isOpen());
        return !listeners.isEmpty();
    }

    /** Nothing is sent unless the version is new. */
    void show(Map<String, Object> next, long number, Supplier<List<Map<String, Object>>> beats) {
        if (number != version && isHeard()) {
            Map<String, Object> event =
                    new TreeMap<>(Map.of("changes", Json.changes(page, next), "beats", beats.get()));
            byte[] json = Json.bytes(event);
            listeners.forEach(listener -> listener.send("change", number, json));
        }
        page = next;
        version = number;
    }

    void ping() {
        listeners.forEach(Listener::ping);
    }

    void close() {
        listeners.forEach(Listener::close);
        listeners.clear();
    }
}
