package vedette.api.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vedette.api.Names;

/** A battlefield: its ground, hex by hex, and what runs across it. */
public final class BattleMap {
    private final String id;
    private final String title;
    private final Grid grid;
    private final int[] levels;
    private final TerrainKind[] terrain;
    private final List<TerrainKind> kinds;
    private final SortedMap<Hexside, TerrainKind> hexsides;
    private final List<Road> roads;
    private final List<Watercourse> watercourses;
    private final List<Place> places;
    private final SortedMap<Hex, Works> works;
    private final SortedMap<Hexside, Slope> slopes;
    private final SortedSet<Hexside> fords;
    private final List<String> credits;
    private final Optional<Relief> relief;
    private final List<Picture> pictures;
    private final Map<String, List<Place>> placesByFold;
    private final Map<Hex, String> placeNames = new HashMap<>();
    private final Map<Hexside, Road.Kind> roadAcross = new HashMap<>();
    private final Map<Hexside, Watercourse.Kind> waterAlong = new HashMap<>();

    /** A race only makes it twice. */
    private @Nullable Skyline skyline;

    BattleMap(MapBuilder built) {
        id = built.id;
        title = built.title;
        grid = built.grid;
        levels = built.levels.clone();
        terrain = built.terrain.clone();
        roads = List.copyOf(built.roads);
        watercourses = List.copyOf(built.watercourses);
        places = List.copyOf(built.places);
        placesByFold = places.stream()
                .collect(Collectors.groupingBy(place -> Names.fold(place.name()), Collectors.toUnmodifiableList()));
        works = Collections.unmodifiableSortedMap(new TreeMap<>(built.works));
        slopes = Collections.unmodifiableSortedMap(new TreeMap<>(built.slopes));
        fords = Collections.unmodifiableSortedSet(new TreeSet<>(built.fords));
        credits = List.copyOf(built.credits);
        relief = built.relief;
        pictures = List.copyOf(built.pictures);
        kinds = built.kinds();
        hexsides = Collections.unmodifiableSortedMap(new TreeMap<>(built.hexsides));
        for (Road road : roads) {
            for (int i = 1; i < road.hexes().size(); i++) {
                Hexside side = new Hexside(road.hexes().get(i - 1), road.hexes().get(i));
                roadAcross.merge(side, road.kind(), (a, b) -> a.compareTo(b) < 0 ? a : b);
            }
        }
        places.stream()
                .filter(place -> place.kind() != Place.Kind.ALIAS)
                .forEach(place -> placeNames.putIfAbsent(place.hex(), place.name()));
        watercourses.forEach(water -> water.sides().forEach(side -> waterAlong.put(side, water.kind())));
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public Grid grid() {
        return grid;
    }

    /** As the printed sheet has them. */
    public int columns() {
        return grid.columns();
    }

    public int rows() {
        return grid.rows();
    }

    public boolean contains(Hex hex) {
        return grid.contains(hex);
    }

    public boolean isEdge(Hex hex) {
        int x = grid.x(hex);
        int y = grid.y(hex);
        return x == 0 || x == columns() - 1 || y == 0 || y == rows() - 1;
    }

    /** Every hex, in order. */
    public List<Hex> hexes() {
        return within(grid.northWest(), columns() + rows());
    }

    /** The hexes of the map within a range of a centre, itself included, in order. */
    public List<Hex> within(Hex centre, int range) {
        int reach = Math.min(range, columns() + rows());
        int west = Math.max(grid.northWest().column(), centre.column() - reach);
        int east = Math.min(grid.southEast().column(), centre.column() + reach);
        List<Hex> hexes = new ArrayList<>();
        for (int column = west; column <= east; column++) {
            int dq = column - centre.q();
            int middle = centre.shifted(dq, 0).row();
            int south = Math.min(grid.southEast().row(), middle + reach - Math.max(0, dq));
            for (int row = Math.max(1, middle - reach - Math.min(0, dq)); row <= south; row++) {
                hexes.add(new Hex(column, row));
            }
        }
        return hexes;
    }

    /** The neighbours that are on the map, clockwise from the north. */
    public List<Hex> neighbours(Hex hex) {
        List<Hex> neighbours = hex.neighbours();
        neighbours.removeIf(neighbour -> !contains(neighbour));
        return neighbours;
    }

    public int level(Hex hex) {
        return levels[grid.index(hex)];
    }

    /** The usual terrain that a hex is, or counts as. */
    public Terrain terrain(Hex hex) {
        return kind(hex).like();
    }

    public TerrainKind kind(Hex hex) {
        return terrain[grid.index(hex)];
    }

    /** Every kind of hex and hexside that it may use: the shipped ones, and then its own. */
    public List<TerrainKind> kinds() {
        return kinds;
    }

    /** The walls, rivers and the like. Streams, creeks and slopes are kept apart, and may share a hexside with one. */
    public SortedMap<Hexside, TerrainKind> hexsides() {
        return hexsides;
    }

    /** The hexside of a hex that a line from another crosses. Through a corner, both sides must have one, and the weaker counts. */
    public Optional<TerrainKind> screening(Hex hex, Hex from) {
        if (hexsides.isEmpty() || hex.equals(from)) {
            return Optional.empty();
        }
        int nearest = hex.neighbours().stream()
                .mapToInt(next -> HexLine.dot(hex, from, next))
                .max()
                .orElseThrow();
        List<Hexside> facing = hex.neighbours().stream()
                .filter(next -> HexLine.dot(hex, from, next) == nearest)
                .map(next -> new Hexside(hex, next))
                .toList();
        return facing.stream()
                .filter(any -> hexsides.keySet().containsAll(facing))
                .map(hexsides::get)
                .min(Comparator.comparingInt(kind -> kind.cover().columns()));
    }

    /** Whether a hexside has water that may be forded. */
    public boolean isWet(Hexside side) {
        TerrainKind kind = hexsides.get(side);
        return waterAlong.containsKey(side) || (kind != null && kind.look().motif() == TerrainKind.Motif.WATER);
    }

    /** The best road that joins two neighbours. */
    public Optional<Road.Kind> road(Hexside side) {
        return Optional.ofNullable(roadAcross.get(side));
    }

    public Optional<Watercourse.Kind> water(Hexside side) {
        return Optional.ofNullable(waterAlong.get(side));
    }

    public List<Road> roads() {
        return roads;
    }

    public List<Watercourse> watercourses() {
        return watercourses;
    }

    public List<Place> places() {
        return places;
    }

    public SortedMap<Hex, Works> works() {
        return works;
    }

    public SortedMap<Hexside, Slope> slopes() {
        return slopes;
    }

    public SortedSet<Hexside> fords() {
        return fords;
    }

    /** Where the map's figures come from, and which of them are estimates. */
    public List<String> credits() {
        return credits;
    }

    public Optional<Relief> relief() {
        return relief;
    }

    /** The first of its pictures. */
    public Optional<Picture> picture() {
        return pictures.stream().findFirst();
    }

    public List<Picture> pictures() {
        return pictures;
    }

    /** The hex's number as this map prints it. */
    public String label(Hex hex) {
        return grid.label(hex);
    }

    /** The hex for a sentence: "2441", or "2441 (Peach Orchard)". */
    public String describe(Hex hex) {
        String name = placeNames.get(hex);
        return name == null ? label(hex) : label(hex) + " (" + name + ")";
    }

    public Optional<Place> nearestPlace(Hex hex) {
        return places().stream()
                .min(Comparator.comparingInt(place -> place.hex().distanceTo(hex)));
    }

    /** The hex that a label or a place name means. Case, punctuation, possessives and "the" do not count. */
    public Optional<Hex> locate(String text) {
        return grid.parse(text.strip())
                .filter(this::contains)
                .or(() -> placesCalled(text).stream().map(Place::hex).findFirst());
    }

    /** The places that a name fits best. There are several only where it is the exact name of none. */
    public List<Place> placesCalled(String text) {
        List<Place> alike = placesByFold.getOrDefault(Names.fold(text), List.of());
        alike = alike.isEmpty() ? named(text, Names::asTyped) : alike;
        return alike.isEmpty() ? named(text, BattleMap::looseName) : alike;
    }

    Skyline skyline() {
        Skyline made = skyline;
        if (made == null) {
            made = new Skyline(this);
            skyline = made;
        }
        return made;
    }

    private List<Place> named(String text, UnaryOperator<String> key) {
        String wanted = key.apply(text);
        return places.stream()
                .filter(place -> key.apply(place.name()).equals(wanted))
                .toList();
    }

    private static String looseName(String name) {
        return Names.fold(name.strip().replaceAll("(?i)^the[ -]|s\\b", ""));
    }
}
