package vedette.content.imports;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapBuilder;
import vedette.api.map.Numbering;
import vedette.api.map.Place;
import vedette.content.formats.FileProblems;
import vedette.content.formats.TextFile;

/** Makes a battlefield of a Tiled hex map. */
final class TiledMap {
    private static final long MOST_UNPACKED = 256L << 20;
    private static final int MOST_TEMPLATES = 200;
    private static final Pattern CORNER = Pattern.compile("(-?\\d{1,9}(?:\\.\\d+)?),(-?\\d{1,9}(?:\\.\\d+)?)");

    /** An object with a name, and the pixel at its middle. */
    private record Landmark(XmlPart object, double x, double y) {}

    private final XmlPart map;
    private final Path path;
    private final Map<String, Optional<XmlPart>> templates = new HashMap<>();
    private final FileProblems problems;
    private final ImportWarnings warnings;
    private final PaintedGround ground = new PaintedGround();
    private final List<TileChunk> patches = new ArrayList<>();
    private final List<Landmark> landmarks = new ArrayList<>();

    private TiledMap(XmlPart map, Path path, FileProblems problems, ImportWarnings warnings) {
        this.path = path;
        this.map = map;
        this.problems = problems;
        this.warnings = warnings;
    }

    /** @param path where the file is, for finding its tilesets */
    static BattleMap read(TextFile file, Path path, Choices choices, ImportWarnings warnings) {
        FileProblems problems = new FileProblems(file.source());
        XmlPart map = TiledFile.parse(file, "map", problems);
        if (!map.word("orientation").equals("hexagonal")) {
            throw problems.fatal(
                    map.line(),
                    "only a hexagonal Tiled map can be imported, and the orientation here is "
                            + (map.text("orientation").isEmpty()
                                    ? "not given"
                                    : FileProblems.quoted(map.text("orientation"))));
        }
        return new TiledMap(map, path, problems, warnings).read(choices, TextCleaner.plain(file.id()));
    }

    private BattleMap read(Choices choices, String title) {
        TiledHexLayout hexLayout = TiledHexLayout.of(map);
        if (!map.isOn("infinite")) {
            ground.include(0, 0);
            ground.include(
                    map.whole("width", 1, Integer.MAX_VALUE).orElse(1) - 1,
                    map.whole("height", 1, Integer.MAX_VALUE).orElse(1) - 1);
            checkSize(map);
        }
        gather(map, 0, 0);
        paint(new Tilesets(map, path, choices, problems, warnings));
        problems.throwIfAny();
        if (ground.columns() == 0) {
            throw problems.fatal(map.line(), "this infinite map has no visible tiles, and so no size");
        }
        Grid grid = grid(hexLayout);
        MapBuilder builder = new MapBuilder(title.toLowerCase(Locale.ROOT), title, grid);
        ground.copyTo(builder, grid);
        places(hexLayout, grid).forEach(builder::place);
        if (ground.bare() > 0) {
            warnings.add(Names.counted(ground.bare(), "hex has no tile, and becomes", "hexes have no tile, and become")
                    + " clear");
        }
        return builder.build();
    }

    /** Collects the visible layers of the map or of a group, from the lowest up. */
    private void gather(XmlPart group, double offsetX, double offsetY) {
        for (XmlPart layer : group.children()) {
            if (!List.of("layer", "group", "objectgroup").contains(layer.name())) {
                continue;
            }
            double x = offsetX + layer.pixels("offsetx");
            double y = offsetY + layer.pixels("offsety");
            if (layer.isHidden()) {
                warnings.add(
                        layer.line(),
                        "the layer " + FileProblems.quoted(layer.text("name")) + " is hidden, and is left out");
            } else if (layer.name().equals("layer")) {
                patches.addAll(TileChunk.allOf(layer, map.isOn("infinite")));
            } else if (layer.name().equals("group")) {
                gather(layer, x, y);
            } else {
                layer.children("object").forEach(object -> note(object, x, y));
            }
        }
    }

    private void note(XmlPart placed, double x, double y) {
        XmlPart object = template(placed).map(placed::inheriting).orElse(placed);
        if (!Names.fold(object.text("name")).isEmpty() && !object.isHidden()) {
            Point2D middle = AffineTransform.getRotateInstance(Math.toRadians(object.pixels("rotation")))
                    .transform(middle(object), null);
            landmarks.add(new Landmark(
                    object, x + object.pixels("x") + middle.getX(), y + object.pixels("y") + middle.getY()));
        }
    }

    /** From an object's position. One that shows a tile stands on it, and any other hangs from it. */
    private static Point2D middle(XmlPart object) {
        List<Point2D> corners = Stream.of("polygon", "polyline")
                .flatMap(shape -> object.children(shape).stream())
                .flatMap(shape -> shape.text("points").isEmpty()
                        ? Stream.of(new Point2D.Double(shape.pixels("x"), shape.pixels("y")))
                        : CORNER.matcher(shape.text("points"))
                                .results()
                                .<Point2D>map(corner -> new Point2D.Double(
                                        Double.parseDouble(corner.group(1)), Double.parseDouble(corner.group(2)))))
                .toList();
        return new Point2D.Double(
                corners.stream().mapToDouble(Point2D::getX).average().orElse(object.pixels("width") / 2),
                corners.stream()
                        .mapToDouble(Point2D::getY)
                        .average()
                        .orElse(object.pixels("height") / (object.text("gid").isEmpty() ? 2 : -2)));
    }

    private Optional<XmlPart> template(XmlPart object) {
        String name = object.text("template");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        if (templates.size() < MOST_TEMPLATES) {
            templates.computeIfAbsent(
                    name,
                    any -> Tilesets.located(name, path)
                            .flatMap(file -> problems.including(() -> TiledFile.parse(
                                    TextFile.read(file), "template", new FileProblems(file.toString()))))
                            .flatMap(root -> root.children("object").stream().findFirst()));
        }
        Optional<XmlPart> found = templates.getOrDefault(name, Optional.empty());
        if (found.isEmpty()) {
            warnings.add(
                    object.line(),
                    "the template " + FileProblems.quoted(name) + " is not found, so its object may have no name");
        }
        return found;
    }

    private void paint(Tilesets tilesets) {
        if (patches.stream().mapToLong(TileChunk::unpackedBytes).sum() > MOST_UNPACKED) {
            throw problems.fatal(map.line(), "the layers would unpack to more than the limit of 256 MB");
        }
        boolean infinite = map.isOn("infinite");
        for (TileChunk patch : patches) {
            int[] tiles = patch.tiles();
            for (int i = 0; i < tiles.length; i++) {
                int x = patch.x() + i % patch.width();
                int y = patch.y() + i / patch.width();
                if (tiles[i] != 0 && (infinite || (x >= 0 && y >= 0 && x < ground.columns() && y < ground.rows()))) {
                    ground.paint(x, y, tilesets.use(tiles[i]));
                }
            }
            checkSize(patch.holder());
        }
        tilesets.review();
    }

    private void checkSize(XmlPart place) {
        if (Math.max(ground.columns(), ground.rows()) > PaintedGround.LARGEST) {
            throw problems.fatal(
                    place.line(),
                    "the map spans " + ground.columns() + " x " + ground.rows() + " hexes, and the limit is 500 x 500");
        }
    }

    private Grid grid(TiledHexLayout hexLayout) {
        if (!hexLayout.flatTopped()) {
            warnings.add("the hexes have pointed tops, so the map is shown turned a quarter clockwise; every hex keeps"
                    + " its label and its neighbours");
        }
        return new Grid(
                ground.columns(),
                ground.rows(),
                hexLayout.staggerFrom(ground.left(), ground.top()),
                new Numbering(false, false, count("x", ground.left()), count("y", ground.top())));
    }

    /** Hexes keep Tiled's numbers, where a label can hold them. */
    private Numbering.Count count(String axis, int first) {
        if (first >= 0 && first <= Numbering.Count.HIGHEST_FIRST) {
            return new Numbering.Count(first, false);
        }
        warnings.add("a label cannot hold Tiled's " + axis + " of " + first + ", so labels give " + axis
                + (first < 0 ? " + " : " - ") + Math.abs(first));
        return new Numbering.Count(0, false);
    }

    private List<Place> places(TiledHexLayout hexLayout, Grid grid) {
        Map<String, Place> places = new LinkedHashMap<>();
        for (Landmark landmark : landmarks) {
            XmlPart object = landmark.object();
            TiledHexLayout.Cell cell = hexLayout.at(landmark.x(), landmark.y());
            Hex hex = grid.hex(cell.x() - ground.left(), cell.y() - ground.top());
            String name = TextCleaner.plain(object.text("name"));
            Place.Kind kind =
                    Names.constant(Place.Kind.class, object.className()).orElse(Place.Kind.PLACE);
            if (!grid.contains(hex)) {
                warnings.add(object.line(), "this object is off the map, and is left out");
            } else if (places.putIfAbsent(Names.fold(name), new Place(name, hex, kind, 0)) != null) {
                warnings.add(object.line(), "this object has the name of an earlier one, and is left out");
            }
        }
        return List.copyOf(places.values());
    }
}
