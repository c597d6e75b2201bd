package vedette.content.imports;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.content.formats.FileProblems;
import vedette.content.formats.NearestName;
import vedette.content.formats.Numerals;

/**
 * What a tile says of the ground.
 *
 * @param word what its author calls it; empty if he does not
 * @param guessed whether the terrain is only a guess from that word
 * @param fault what is wrong with it, which matters only if a map uses it
 */
record TileMeaning(
        Optional<TerrainKind> terrain, Optional<Integer> level, String word, boolean guessed, Optional<String> fault) {

    static final TileMeaning SILENT = new TileMeaning(Optional.empty(), Optional.empty(), "", false, Optional.empty());
    static final List<TerrainKind> KINDS =
            TerrainKinds.SHIPPED.stream().filter(kind -> !kind.isHexside()).toList();

    private static final int HIGHEST_LEVEL = 99;

    /** Each kind, and then other words for it. The first that a name has wins, so "plains village" is a town. */
    private static final List<List<String>> WORDS = Stream.of(
                    "town village city castle settlement houses building",
                    "swamp marsh bog wetland fen",
                    "orchard vineyard",
                    "woods wood forest tree jungle pine woodland",
                    "corn crop wheat farm",
                    "lake water ocean sea river pond",
                    "impassable lava cliff void volcano",
                    "rough mountain rock rocky hill stone highland",
                    "clear open grass grassland plain land field meadow dirt sand desert snow ground")
            .map(line -> List.of(line.split(" ")))
            .toList();

    /** @param source the file that describes the tile */
    static TileMeaning of(XmlPart tile, String source) {
        List<String> names = Stream.of(
                        property(tile, "terrain"),
                        tile.className(),
                        property(tile, "type"),
                        property(tile, "name"),
                        picture(tile).replaceAll("^.*[/\\\\]|[-_ \\d]*\\.\\w+$", ""),
                        tile.children("objectgroup").stream()
                                .map(group -> group.text("name"))
                                .findFirst()
                                .orElse(""))
                .filter(name -> !name.isEmpty())
                .toList();
        // Any other property may hold the word, under a name of the author's own.
        String word = Stream.concat(names.stream(), values(tile))
                .filter(name -> guess(name).isPresent())
                .findFirst()
                .or(() -> names.stream().findFirst())
                .orElse("");
        Optional<XmlPart> height = tile.property("level");
        Optional<Integer> level = height.flatMap(property -> Numerals.whole(property.text("value")))
                .filter(number -> number >= 0 && number <= HIGHEST_LEVEL);
        Optional<String> fault = height.filter(property -> level.isEmpty())
                .map(property -> source + ":" + property.line() + ": a tile's level must be a whole number from 0 to "
                        + HIGHEST_LEVEL + ", not " + FileProblems.quoted(property.text("value")));
        return new TileMeaning(
                guess(word),
                level,
                word,
                !Names.fold(word).matches("open|wood|forest|village")
                        && TerrainKinds.find(KINDS, word).isEmpty(),
                fault);
    }

    /** The file of a tile, or of a tileset, in XML or in JSON. */
    static String picture(XmlPart part) {
        return part.children("image").stream()
                .map(image -> image.text("source"))
                .findFirst()
                .orElse(part.text("image"));
    }

    TileMeaning chosen(Optional<TerrainKind> kind) {
        return new TileMeaning(kind, level, word, false, fault);
    }

    /** Whether its author has said all that he meant to: a tile may give only a level. */
    boolean isUnderstood() {
        return terrain.isPresent() || (level.isPresent() && word.isEmpty());
    }

    private static Stream<String> values(XmlPart owner) {
        return owner.children("property").stream()
                .flatMap(property -> Stream.concat(Stream.of(property.text("value")), values(property)));
    }

    private static String property(XmlPart tile, String name) {
        return tile.property(name).map(property -> property.text("value")).orElse("");
    }

    /** A long word may have a slip in it. */
    private static Optional<TerrainKind> guess(String name) {
        List<String> parts = Stream.of(TextCleaner.shortened(name, 100).split("(?<=\\p{Ll})(?=\\p{Lu})|\\P{L}+"))
                .map(Names::fold)
                .toList();
        return WORDS.stream()
                .filter(words -> parts.stream().anyMatch(part -> isAmong(part, words)))
                .findFirst()
                .flatMap(words -> TerrainKinds.find(KINDS, words.get(0)));
    }

    /** Only a long word may be misspelt: a short one is too near to others. */
    private static boolean isAmong(String part, List<String> words) {
        List<String> longWords =
                words.stream().filter(known -> known.length() > 6).toList();
        return words.contains(part)
                || words.contains(part.replaceFirst("s$", ""))
                || (part.length() > 6
                        && new NearestName(longWords).nearest(part).isPresent());
    }
}
