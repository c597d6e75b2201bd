package vedette.content.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.MapBuilder;
import vedette.api.map.Place;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.api.map.Watercourse;
import vedette.api.map.Works;
import vedette.content.maps.MapStatement.Text;

/** Reads the statements that list hexes or hexsides: roads, water, fords, slopes, works and places. */
final class FeatureReader {
    private static final Pattern SIDE = Pattern.compile("([\\w.]+)[-/–]([\\w.]+)");
    private static final Pattern PLACING = Pattern.compile("(?i)(\\S+)(?: turned (-?\\d{1,3}))?");

    private static final int MOST_OF_A_KIND = 10_000;
    private static final int MOST_STEPS = 250_000;
    private static final int MOST_CREDIT_LETTERS = 50_000;

    private final MapBuilder builder;
    private final HexLabelReader labels;
    private final MapFaults faults;
    private final Map<String, Consumer<MapStatement>> readers = new LinkedHashMap<>();
    private final Set<Hexside> water = new HashSet<>();
    private final Map<Hexside, TerrainKind> lined = new HashMap<>();
    private final SortedMap<Hexside, Integer> fordLines = new TreeMap<>();
    private final Map<String, Integer> placeLines = new HashMap<>();
    private final Map<String, Integer> totals = new HashMap<>();

    FeatureReader(MapBuilder builder, HexLabelReader labels, MapFaults faults) {
        this.builder = builder;
        this.labels = labels;
        this.faults = faults;
        readers.put("credit", this::credit);
        know(Road.Kind.values(), this::road);
        know(Watercourse.Kind.values(), this::watercourse);
        readers.put("ford", statement -> sides(statement, fordLines::put));
        know(Slope.values(), (statement, slope) -> sides(statement, (side, line) -> builder.slope(side, slope)));
        know(Works.values(), this::works);
        know(Place.Kind.values(), this::place);
    }

    void read(List<MapStatement> statements) {
        for (MapStatement statement : statements) {
            Optional<TerrainKind> inTwoWords = hexsideKind(statement.keyword() + statement.name());
            if (inTwoWords.isPresent() && !readers.containsKey(statement.keyword())) {
                hexsides(statement, inTwoWords.get());
            } else {
                readers.getOrDefault(statement.keyword(), this::other).accept(statement);
            }
        }
        fordLines.forEach((side, line) -> {
            if (!water.contains(side)) {
                faults.add(
                        line,
                        "the ford at " + MapWriter.spelt(side, labels.grid()) + " is on no stream, creek or river.");
            }
            builder.ford(side);
        });
    }

    private void count(MapStatement statement, int more, int most, String what) {
        faults.limit(statement.line(), totals.merge(what, more, Integer::sum), most, what);
    }

    private void credit(MapStatement statement) {
        count(statement, Math.max(1, statement.text().length()), MOST_CREDIT_LETTERS, "characters of credits");
        builder.credit(statement.text());
    }

    private <E extends Enum<E>> void know(E[] kinds, BiConsumer<MapStatement, E> reader) {
        for (E kind : kinds) {
            readers.put(Names.fold(kind.name()), statement -> reader.accept(statement, kind));
        }
    }

    private Optional<TerrainKind> hexsideKind(String name) {
        return TerrainKinds.find(builder.kinds(), name).filter(TerrainKind::isHexside);
    }

    /** A river's name, or a wall's, is printed at its middle. */
    private void other(MapStatement statement) {
        hexsideKind(statement.keyword())
                .ifPresentOrElse(
                        kind -> {
                            List<Hexside> course = hexsides(statement, kind);
                            if (!course.isEmpty()
                                    && placeLines.putIfAbsent(Names.fold(statement.name()), statement.line()) == null) {
                                count(statement, 1, MOST_OF_A_KIND, "places");
                                builder.place(new Place(
                                        statement.name(),
                                        course.get(course.size() / 2).first()));
                            }
                        },
                        () -> unknown(statement));
    }

    private List<Hexside> hexsides(MapStatement statement, TerrainKind kind) {
        List<Hexside> course = new ArrayList<>();
        sides(statement, (side, line) -> {
            TerrainKind earlier = lined.putIfAbsent(side, kind);
            if (earlier != null && !earlier.equals(kind)) {
                faults.add(
                        line,
                        MapWriter.spelt(side, labels.grid()) + " already has " + earlier.words()
                                + ", and a hexside has one kind.");
            }
            builder.hexside(side, kind);
            course.add(side);
        });
        if (kind.look().motif() == TerrainKind.Motif.WATER) {
            water.addAll(course);
        }
        return course;
    }

    private void unknown(MapStatement statement) {
        faults.add(
                statement.line(),
                MapFaults.quoted(statement.keyword())
                        + " is not a keyword of a map, such as size, levels, terrain, road, stream, steep or place.");
    }

    private void road(MapStatement statement, Road.Kind kind) {
        count(statement, 1, MOST_OF_A_KIND, "roads");
        count(statement, statement.wordCount(), MOST_STEPS, "hexes of road");
        List<Hex> hexes = new ArrayList<>();
        Optional<Hex> last = Optional.empty();
        for (Text word : statement.words()) {
            Optional<Hex> next = labels.hex(word.line(), word.text());
            if (last.isPresent() && next.isPresent()) {
                labels.touch(word.line(), last.get(), next.get());
            }
            next.ifPresent(hexes::add);
            last = next;
        }
        if (statement.wordCount() < 2) {
            faults.add(statement.line(), "a " + Names.words(kind) + " needs at least two hexes.");
        }
        builder.road(new Road(statement.name(), kind, hexes));
    }

    private void watercourse(MapStatement statement, Watercourse.Kind kind) {
        count(statement, 1, MOST_OF_A_KIND, "streams and creeks");
        count(statement, statement.wordCount(), MOST_STEPS, "hexsides of stream and creek");
        List<Hexside> sides = new ArrayList<>();
        sides(statement, (side, line) -> sides.add(side));
        water.addAll(sides);
        builder.watercourse(new Watercourse(statement.name(), kind, sides));
    }

    private void works(MapStatement statement, Works kind) {
        Optional<TerrainKind> alongSides = hexsideKind(kind.name());
        if (alongSides.isPresent()
                && statement.words().stream()
                        .anyMatch(word -> SIDE.matcher(word.text()).matches())) {
            hexsides(statement, alongSides.get());
            return;
        }

        statement
                .words()
                .forEach(word -> labels.hex(word.line(), word.text()).ifPresent(hex -> builder.works(hex, kind)));
    }

    private void place(MapStatement statement, Place.Kind kind) {
        count(statement, 1, MOST_OF_A_KIND, "places");
        Matcher placing =
                PLACING.matcher(statement.words().stream().map(Text::text).collect(Collectors.joining(" ")));
        String name = Names.fold(statement.name());
        if (name.isEmpty() || !placing.matches()) {
            faults.add(
                    statement.line(),
                    "a place needs a name and one hex: \"" + Names.id(kind) + " Oak Hill: " + labels.example() + "\".");
            return;
        }
        Integer earlier = placeLines.putIfAbsent(name, statement.line());
        if (earlier != null) {
            faults.repeated(statement.line(), "the name " + MapFaults.quoted(statement.name()), earlier);
        }
        int angle = placing.group(2) == null ? 0 : Integer.parseInt(placing.group(2));
        labels.hex(statement.line(), placing.group(1))
                .ifPresent(hex -> builder.place(new Place(statement.name(), hex, kind, angle)));
    }

    /** Hands on each good hexside with the number of its line. */
    private void sides(MapStatement statement, BiConsumer<Hexside, Integer> take) {
        for (Text word : statement.words()) {
            Matcher pair = SIDE.matcher(word.text());
            if (!pair.matches()) {
                faults.add(
                        word.line(),
                        MapFaults.quoted(word.text()) + " is not a hexside. Write the two hexes that share it: "
                                + labels.exampleSide() + ".");
                continue;
            }
            Optional<Hex> first = labels.hex(word.line(), pair.group(1));
            Optional<Hex> second = labels.hex(word.line(), pair.group(2));
            if (first.isPresent() && second.isPresent() && labels.touch(word.line(), first.get(), second.get())) {
                take.accept(new Hexside(first.get(), second.get()), word.line());
            }
        }
    }
}
