import org.jspecify.annotations.NullMarked;

/** Maps, armies, scenarios, tables, packs and pictures: reading, checking, importing and writing them. */
@NullMarked
@SuppressWarnings({"module", "requires-automatic"})
module vedette.content {
    requires transitive vedette.engine;
    requires transitive com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.drew.metadata;
    requires com.github.miachm.sods;
    requires org.dhatim.fastexcel.reader;
    requires org.jsoup;
    requires java.desktop;
    requires java.xml;
    requires org.yaml.snakeyaml;

    exports vedette.content.authoring to
            vedette.app;
    exports vedette.content.disk to
            vedette.host,
            vedette.app;
    exports vedette.content.drill to
            vedette.app;
    exports vedette.content.formats to
            vedette.host,
            vedette.app;
    exports vedette.content.imports to
            vedette.app;
    exports vedette.content.json to
            vedette.host,
            vedette.app;
    exports vedette.content.packs to
            vedette.host,
            vedette.app;
    exports vedette.content.pictures to
            vedette.host;
}
