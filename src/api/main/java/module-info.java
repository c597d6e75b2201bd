import org.jspecify.annotations.NullMarked;

/** The values that every part of Vedette shares. Nothing here can reach a game's true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.api {
    requires static transitive org.jspecify;

    exports vedette.api;
    exports vedette.api.army;
    exports vedette.api.command;
    exports vedette.api.map;
    exports vedette.api.scenario;
    exports vedette.api.session to
            vedette.host,
            vedette.bot,
            vedette.ui,
            vedette.app;
    exports vedette.api.view to
            vedette.engine,
            vedette.brigade,
            vedette.host,
            vedette.bot,
            vedette.ui,
            vedette.app;
}
