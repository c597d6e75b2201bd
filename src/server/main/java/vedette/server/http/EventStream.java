package vedette.server.http;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import vedette.server.room.Listener;

/** Server-sent events to one browser. One that stops reading is dropped, and is sent the whole page when it comes back. */
final class EventStream implements Listener {
    private static final int MOST_UNREAD_EVENTS = 64;

    private final Response response;
    private final Callback finished;
    private final Queue<byte[]> unsent = new ArrayDeque<>();
    private boolean writing;
    private boolean open = true;

    EventStream(Response response, Callback finished) {
        this.response = response;
        this.finished = finished;
    }

    @Override
    public void send(String event, long id, byte[] json) {
        write("id: " + id + "\nevent: " + event + "\ndata: " + new String(json, StandardCharsets.UTF_8) + "\n\n");
    }

    @Override
    public void ping() {
        write(":\n\n");
    }

    @Override
    public synchronized boolean isOpen() {
        return open;
    }

    @Override
    public synchronized void close() {
        if (open) {
            open = false;
            unsent.clear();
            if (writing) {
                finished.failed(new EofException("The browser does not read"));
            } else {
                finished.succeeded();
            }
        }
    }

    private synchronized void write(String text) {
        if (unsent.size() >= MOST_UNREAD_EVENTS) {
            close();
        }
        if (open) {
            unsent.add(text.getBytes(StandardCharsets.UTF_8));
            if (!writing) {
                writeNext();
            }
        }
    }

    private synchronized void writeNext() {
        byte[] next = unsent.poll();
        writing = next != null;
        if (next != null) {
            if (!response.isCommitted()) {
                response.getHeaders()
                        .put(HttpHeader.CONTENT_TYPE, "text/event-stream")
                        .put(HttpHeader.CACHE_CONTROL, "no-store");
            }
            response.write(false, ByteBuffer.wrap(next), Callback.from(this::writeNext, failure -> close()));
        }
    }
}
