import org.jspecify.annotations.NullMarked;

/** A seat's model, with no toolkit. It cannot compile against the true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.client {
    requires transitive vedette.api;
    requires com.fasterxml.jackson.databind;
    // For its plane geometry alone.
    requires java.desktop;

    opens vedette.client to
            com.fasterxml.jackson.databind;

    exports vedette.client to
            vedette.server,
            vedette.ui,
            vedette.app;
    exports vedette.client.digest to
            vedette.server,
            vedette.ui,
            vedette.app;
    exports vedette.client.playback to
            vedette.server,
            vedette.ui,
            vedette.app;
    exports vedette.client.report to
            vedette.ui,
            vedette.app;
}
