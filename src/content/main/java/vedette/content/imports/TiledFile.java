package vedette.content.imports;

import java.util.regex.Pattern;
import vedette.content.formats.FileProblems;
import vedette.content.formats.TextFile;

/** Tiled writes maps and tilesets as XML or as JSON, under several endings; the first character tells which. */
final class TiledFile {
    private static final Pattern OPENING = Pattern.compile("\\s*+(<[?!a-zA-Z]|\\{)");

    private TiledFile() {}

    static boolean looksLikeOne(TextFile file) {
        return OPENING.matcher(file.unfenced()).lookingAt();
    }

    /** @param expected "map" or "tileset" */
    static XmlPart parse(TextFile file, String expected, FileProblems problems) {
        if (!looksLikeOne(file)) {
            throw problems.fatal(1, "this is not a Tiled " + expected + ", which is XML or JSON");
        }
        String text = file.unfenced();
        boolean json = text.stripLeading().startsWith("{");
        XmlPart root = json ? TiledJson.parse(text, expected, problems) : XmlParts.parse(text, problems);
        String found = json && !root.text("type").isEmpty() ? root.word("type") : root.name();
        if (!found.equals(expected)) {
            throw problems.fatal(
                    root.line(),
                    "this holds " + FileProblems.quoted(found) + ", where a Tiled " + expected + " is needed");
        }
        return root;
    }
}
