import org.jspecify.annotations.NullMarked;

/** The screens and the painter. They cannot compile against the true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.ui {
    requires transitive vedette.api;
    requires atlantafx.base;
    requires com.formdev.flatlaf.fonts.inter;
    requires hexameter.core;
    requires java.desktop;
    requires javafx.controls;
    requires transitive javafx.graphics;
    requires org.commonmark;
    requires org.commonmark.ext.gfm.tables;

    exports vedette.ui to
            vedette.app;
    exports vedette.ui.paint to
            vedette.app;
}
