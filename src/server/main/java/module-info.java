import org.jspecify.annotations.NullMarked;

/** Seats over HTTP, and the page that plays them. It cannot compile against the true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.server {
    requires transitive vedette.api;
    requires com.fasterxml.jackson.databind;
    requires io.nayuki.qrcodegen;
    requires org.eclipse.jetty.server;
    requires vedette.client;
    requires vedette.paint;

    opens vedette.server.http to
            com.fasterxml.jackson.databind;
    opens vedette.server.room to
            com.fasterxml.jackson.databind;
    opens vedette.server.screen to
            com.fasterxml.jackson.databind;

    exports vedette.server to
            vedette.app;
    exports vedette.server.room to
            vedette.app;
}
