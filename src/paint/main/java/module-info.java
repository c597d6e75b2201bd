import org.jspecify.annotations.NullMarked;

/** The Java2D painter of maps and counters. It cannot compile against the true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.paint {
    requires transitive vedette.api;
    requires com.formdev.flatlaf.fonts.inter;
    requires hexameter.core;
    requires transitive java.desktop;

    exports vedette.paint to
            vedette.server,
            vedette.ui,
            vedette.editor,
            vedette.app;
}
