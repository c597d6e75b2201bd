import org.jspecify.annotations.NullMarked;

/** Open games and their saves, keys and mail; their review and export; and plug-ins. */
@NullMarked
@SuppressWarnings("module")
module vedette.host {
    requires transitive vedette.content;
    requires org.apache.commons.logging;
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires com.fasterxml.jackson.dataformat.csv;
    requires jakarta.mail;
    requires java.net.http;
    requires java.desktop;

    exports vedette.host.dice to
            vedette.app;
    exports vedette.host.export.sheets to
            vedette.app;
    exports vedette.host.export.text to
            vedette.app;
    exports vedette.host.game to
            vedette.app;
    exports vedette.host.home to
            vedette.app;
    exports vedette.host.mail to
            vedette.app;
    exports vedette.host.mail.game to
            vedette.app;
    exports vedette.host.mail.letter to
            vedette.app;
    exports vedette.host.mail.transport to
            vedette.app;
    exports vedette.host.plugins to
            vedette.app;
    exports vedette.host.remote to
            vedette.app;
    exports vedette.host.save to
            vedette.app;
}
