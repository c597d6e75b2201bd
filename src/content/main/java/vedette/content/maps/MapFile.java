package vedette.content.maps;

import vedette.api.map.BattleMap;

/** A battlefield as text. The format is described in docs/maps.md. */
public final class MapFile {
    private MapFile() {}

    /**
     * The map that a text describes.
     *
     * @param source the file's name, for messages; it also gives the id of a map that states none
     * @throws BadInput with every fault in the text, each with its line
     */
    public static BattleMap read(String text, String source) {
        return new MapReader(source).read(text);
    }

    /** A text that reads back as the same map. */
    public static String write(BattleMap map) {
        return new MapWriter(map).write();
    }

    /** A map's text that gives no hash for one of its pictures, with one. */
    public static String stamped(String text, int picture, String hash) {
        return text + "\n" + PictureStatements.stamp(text, picture, hash) + "\n";
    }
}
