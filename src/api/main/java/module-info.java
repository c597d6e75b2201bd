import org.jspecify.annotations.NullMarked;

/** The values that every part of Vedette shares. Nothing here can reach a game's true state. */
@NullMarked
@SuppressWarnings("module")
module vedette.api {
    requires static transitive org.jspecify;

    exports vedette.api;
    exports vedette.api.army;
    exports vedette.api.command;
    exports vedette.api.fact;
    exports vedette.api.map;
    exports vedette.api.scenario;
    exports vedette.api.authoring to
            vedette.content,
            vedette.editor,
            vedette.app;
    exports vedette.api.chart to
            vedette.host,
            vedette.content,
            vedette.engine,
            vedette.brigade,
            vedette.options,
            vedette.bot;
    exports vedette.api.hosting to
            vedette.host,
            vedette.server,
            vedette.ui,
            vedette.editor,
            vedette.app,
            com.fasterxml.jackson.databind;
    exports vedette.api.library to
            vedette.content,
            vedette.host,
            vedette.paint,
            vedette.server,
            vedette.ui,
            vedette.editor,
            vedette.app;
    exports vedette.api.mail to
            vedette.host,
            vedette.ui,
            vedette.editor,
            vedette.app;
    exports vedette.api.play to
            vedette.client,
            vedette.engine,
            vedette.content,
            vedette.host,
            vedette.bot,
            vedette.server,
            vedette.ui,
            vedette.editor,
            vedette.app;
    exports vedette.api.review to
            vedette.client,
            vedette.host,
            vedette.paint,
            vedette.ui,
            vedette.app;
    exports vedette.api.sheet to
            vedette.client,
            vedette.engine,
            vedette.brigade,
            vedette.options,
            vedette.host,
            vedette.bot,
            vedette.server,
            vedette.ui,
            com.fasterxml.jackson.databind;
    exports vedette.api.text to
            vedette.brigade,
            vedette.content,
            vedette.host,
            vedette.client;
    exports vedette.api.view to
            vedette.engine,
            vedette.content,
            vedette.host,
            vedette.paint,
            vedette.client,
            vedette.bot,
            vedette.server,
            vedette.ui,
            vedette.editor,
            vedette.app,
            com.fasterxml.jackson.databind;
}
