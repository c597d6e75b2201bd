import org.jspecify.annotations.NullMarked;

/** The program: its command line, and the wiring of the other modules. */
@NullMarked
@SuppressWarnings("module")
module vedette.app {
    requires info.picocli;
    requires vedette.bot;
    requires vedette.editor;
    requires vedette.host;
    requires vedette.server;

    opens vedette.app.cli to
            info.picocli;
}
