import org.jspecify.annotations.NullMarked;

/** Computer players. They see what their seat sees, and cannot compile against more. */
@NullMarked
@SuppressWarnings("module")
module vedette.bot {
    requires transitive vedette.api;

    exports vedette.bot to
            vedette.app;
}
