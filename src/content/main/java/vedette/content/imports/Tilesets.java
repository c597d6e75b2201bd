package vedette.content.imports;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.authoring.ImportChoice;
import vedette.api.authoring.ImportChoice.Topic;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.content.disk.Folders;
import vedette.content.formats.FileProblems;
import vedette.content.formats.Numerals;
import vedette.content.formats.TextFile;

/** A map's tilesets, within it or beside it, and which of their tiles it has used. */
final class Tilesets {
    private static final int HIGHEST_NUMBER = 0x0FFF_FFFF;
    private static final int MOST_CHARACTERS = 20_000_000;
    private static final int MOST_TILES = 100_000;
    private static final int MOST_LISTED = 200;
    /** The answer for a tile that leaves the ground as the layers below have it. */
    private static final String NOTHING = "nothing";

    private static final List<String> ANSWERS = Stream.concat(
                    Stream.of(NOTHING), TileMeaning.KINDS.stream().map(TerrainKind::id))
            .toList();

    /** The tiles that are described, by their ids. */
    private record Tileset(
            String name, Map<Integer, TileMeaning> tiles, IntFunction<Optional<ImportChoice.Tile>> pictures) {}

    private final NavigableMap<Integer, Tileset> byFirstNumber = new TreeMap<>();
    private final SortedSet<Integer> notUnderstood = new TreeSet<>();
    private final Set<String> faults = new LinkedHashSet<>();
    private final FileProblems problems;
    private final ImportWarnings warnings;
    private final Choices choices;
    private final Map<Integer, TileMeaning> used = new HashMap<>();
    private final Map<String, SortedSet<String>> guesses = new TreeMap<>();
    private long charactersRead;
    private int tilesRead;

    Tilesets(XmlPart map, Path file, Choices choices, FileProblems problems, ImportWarnings warnings) {
        this.choices = choices;
        this.problems = problems;
        this.warnings = warnings;
        for (XmlPart tileset : map.children("tileset")) {
            Optional<Integer> first = tileset.whole("firstgid", 1, HIGHEST_NUMBER);
            Tileset read =
                    tileset.text("source").isEmpty() ? described(tileset, file.toString()) : outside(tileset, file);
            first.ifPresent(number -> byFirstNumber.put(number, read));
            if (charactersRead > MOST_CHARACTERS || tilesRead > MOST_TILES) {
                throw problems.fatal(tileset.line(), "the tilesets pass the limit of 20 MB or 100,000 tiles in all");
            }
        }
    }

    /** The tile with a number, which the map uses. */
    TileMeaning use(int number) {
        return used.size() > MOST_TILES ? tile(number) : used.computeIfAbsent(number, this::choose);
    }

    /** A tile is called by its word, by its tileset and id, or by its id alone. */
    private TileMeaning choose(int number) {
        TileMeaning tile = tile(number);
        tile.fault().ifPresent(faults::add);
        Optional<Map.Entry<Integer, Tileset>> set = Optional.ofNullable(byFirstNumber.floorEntry(number));
        int id = number - set.map(Map.Entry::getKey).orElse(0);
        String inFull = set.map(entry -> entry.getValue().name() + ":").orElse("") + id;
        String name = Names.fold(tile.word()).isEmpty() ? inFull : tile.word();
        Optional<String> given = choices.given(Topic.TERRAIN, List.of(name, inFull, Integer.toString(id)), ANSWERS);
        TileMeaning meant = given.map(answer -> tile.chosen(TerrainKinds.find(TileMeaning.KINDS, answer)))
                .orElse(tile);
        if (choices.count() < MOST_LISTED) {
            choices.note(new ImportChoice(
                    Topic.TERRAIN,
                    name,
                    meant.terrain().map(TerrainKind::id).orElse(NOTHING),
                    ANSWERS,
                    "",
                    set.flatMap(entry -> entry.getValue().pictures().apply(id))));
        }
        if (given.isEmpty() && !tile.isUnderstood() && notUnderstood.size() <= MOST_LISTED) {
            notUnderstood.add(number);
        }
        meant.terrain()
                .filter(any -> meant.guessed())
                .ifPresent(kind -> guesses.computeIfAbsent(kind.id(), any -> new TreeSet<>())
                        .add(FileProblems.quoted(name)));
        return meant;
    }

    /** Reports on the tiles that were used. */
    void review() {
        if (!faults.isEmpty()) {
            problems.including(() -> {
                throw new BadInput(faults.stream().limit(MOST_LISTED).toList());
            });
        }
        guesses.forEach((kind, names) ->
                warnings.add("these tiles are taken for " + kind + ": " + ImportWarnings.some(List.copyOf(names), 12)));
        Map<String, List<String>> bySet = new LinkedHashMap<>();
        for (int number : notUnderstood) {
            Map.Entry<Integer, Tileset> set = byFirstNumber.floorEntry(number);
            String word = tile(number).word();
            bySet.computeIfAbsent(
                            set == null
                                    ? "no tileset"
                                    : FileProblems.quoted(set.getValue().name()),
                            name -> new ArrayList<>())
                    .add(number
                            - (set == null ? 0 : set.getKey())
                            + (word.isEmpty() ? "" : " (" + FileProblems.quoted(word) + ")"));
        }
        String more = notUnderstood.size() > MOST_LISTED ? ", and more" : "";
        bySet.forEach((set, tiles) -> warnings.add("these tiles of " + set
                + " name no terrain, and become clear unless another layer" + warnings.flag(" or --terrain")
                + " names one: "
                + String.join(", ", tiles) + more));
    }

    private TileMeaning tile(int number) {
        Map.Entry<Integer, Tileset> set = byFirstNumber.floorEntry(number);
        return set == null
                ? TileMeaning.SILENT
                : set.getValue().tiles().getOrDefault(number - set.getKey(), TileMeaning.SILENT);
    }

    private Tileset outside(XmlPart reference, Path map) {
        String source = reference.text("source");
        Tileset blank = new Tileset(source, Map.of(), id -> Optional.empty());
        Optional<Path> path = located(source, map);
        if (path.isEmpty()) {
            warnings.add(
                    reference.line(),
                    "the tileset " + FileProblems.quoted(source) + " is not found, so its tiles become clear");
            return blank;
        }
        return problems.including(() -> read(path.get())).orElse(blank);
    }

    private Tileset read(Path path) {
        // Even a small file or one that is refused counts, so that naming one many times costs no more.
        charactersRead += Math.max(path.toFile().length(), MOST_CHARACTERS / 1000);
        FileProblems own = new FileProblems(path.toString());
        Tileset tileset = described(TiledFile.parse(TextFile.read(path), "tileset", own), path.toString());
        own.throwIfAny();
        return tileset;
    }

    private Tileset described(XmlPart tileset, String source) {
        Map<Integer, TileMeaning> tiles = new HashMap<>();
        tileset.children("tile")
                .forEach(tile -> tile.whole("id", 0, HIGHEST_NUMBER)
                        .ifPresent(id -> tiles.put(id, TileMeaning.of(tile, source))));
        tilesRead += tiles.size();
        return new Tileset(tileset.text("name"), tiles, id -> picture(tileset, id, Path.of(source)));
    }

    /** A tile's own picture, or its place in that of its tileset. */
    private static Optional<ImportChoice.Tile> picture(XmlPart tileset, int id, Path source) {
        ToIntFunction<String> figure = key -> Numerals.whole(tileset.text(key)).orElse(0);
        int width = figure.applyAsInt("tilewidth");
        int height = figure.applyAsInt("tileheight");
        int gap = figure.applyAsInt("spacing");
        int whole = tileset.children("image").stream()
                .flatMap(image -> Numerals.whole(image.text("width")).stream())
                .findFirst()
                .orElse(0);
        int columns = Math.max(
                1,
                figure.applyAsInt("columns") > 0
                        ? figure.applyAsInt("columns")
                        : (whole + gap) / Math.max(1, width + gap));
        return tileset.children("tile").stream()
                .filter(tile -> tile.text("id").equals(Integer.toString(id)))
                .flatMap(tile -> located(TileMeaning.picture(tile), source).stream())
                .findFirst()
                .map(file -> new ImportChoice.Tile(file, 0, 0, 0, 0))
                .or(() -> located(TileMeaning.picture(tileset), source)
                        .map(file -> new ImportChoice.Tile(
                                file,
                                figure.applyAsInt("margin") + id % columns * (width + gap),
                                figure.applyAsInt("margin") + id / columns * (height + gap),
                                width,
                                height)));
    }

    /** Where the map says, or else beside the map. Never a device, or a share on another machine. */
    static Optional<Path> located(String source, Path map) {
        String portable = source.replace('\\', '/');
        try {
            return Stream.of(portable, portable.substring(portable.lastIndexOf('/') + 1))
                    .filter(name -> !name.startsWith("//"))
                    .map(map::resolveSibling)
                    .filter(Folders::isFile)
                    .findFirst();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
