package vedette.api.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lays out a {@link BattleMap}, starting from clear ground at level 0. */
public final class MapBuilder {
    String id;
    String title;
    Grid grid;
    final int[] levels;
    final TerrainKind[] terrain;
    final List<TerrainKind> kinds = new ArrayList<>(TerrainKinds.SHIPPED);
    final SortedMap<Hexside, TerrainKind> hexsides = new TreeMap<>();
    final List<Road> roads = new ArrayList<>();
    final List<Watercourse> watercourses = new ArrayList<>();
    final List<Place> places = new ArrayList<>();
    final SortedMap<Hex, Works> works = new TreeMap<>();
    final SortedMap<Hexside, Slope> slopes = new TreeMap<>();
    final SortedSet<Hexside> fords = new TreeSet<>();
    final List<String> credits = new ArrayList<>();
    Optional<Relief> relief = Optional.empty();
    final List<Picture> pictures = new ArrayList<>();

    public MapBuilder(String id, String title, int columns, int rows) {
        this(id, title, new Grid(columns, rows));
    }

    public MapBuilder(String id, String title, Grid grid) {
        this.id = id;
        this.title = title;
        this.grid = grid;
        levels = new int[grid.columns() * grid.rows()];
        terrain = new TerrainKind[levels.length];
        Arrays.fill(terrain, TerrainKinds.of(Terrain.CLEAR));
    }

    public MapBuilder named(String newId, String newTitle) {
        id = newId;
        title = newTitle;
        return this;
    }

    /** Gives the same hexes other labels. */
    public MapBuilder numbering(Numbering numbering) {
        grid = new Grid(grid.columns(), grid.rows(), grid.stagger(), numbering, grid.sheets());
        return this;
    }

    public MapBuilder level(Hex hex, int level) {
        levels[grid.index(hex)] = level;
        return this;
    }

    public MapBuilder terrain(Hex hex, Terrain kind) {
        return terrain(hex, TerrainKinds.of(kind));
    }

    /** The kind must be shipped, or {@linkplain #define defined}. */
    public MapBuilder terrain(Hex hex, TerrainKind kind) {
        terrain[grid.index(hex)] = kind;
        return this;
    }

    public MapBuilder hexside(Hexside side, TerrainKind kind) {
        hexsides.put(side, kind);
        return this;
    }

    /** Adds a kind of hex or hexside, in place of any with its id. */
    public MapBuilder define(TerrainKind kind) {
        TerrainKinds.find(kinds, kind.id())
                .ifPresentOrElse(old -> kinds.set(kinds.indexOf(old), kind), () -> kinds.add(kind));
        return this;
    }

    public List<TerrainKind> kinds() {
        return List.copyOf(kinds);
    }

    public MapBuilder road(Road road) {
        roads.add(road);
        return this;
    }

    public MapBuilder watercourse(Watercourse watercourse) {
        watercourses.add(watercourse);
        return this;
    }

    public MapBuilder place(Place place) {
        places.add(place);
        return this;
    }

    public MapBuilder works(Hex hex, Works kind) {
        works.put(hex, kind);
        return this;
    }

    public MapBuilder slope(Hexside side, Slope slope) {
        slopes.put(side, slope);
        return this;
    }

    public MapBuilder ford(Hexside side) {
        fords.add(side);
        return this;
    }

    public MapBuilder credit(String credit) {
        credits.add(credit);
        return this;
    }

    public MapBuilder relief(Relief heights) {
        relief = Optional.of(heights);
        return this;
    }

    /** Makes this the only picture. */
    public MapBuilder picture(Picture under) {
        return pictures(List.of(under));
    }

    /** One for each sheet that has one. */
    public MapBuilder pictures(List<Picture> under) {
        pictures.clear();
        pictures.addAll(under);
        return this;
    }

    public BattleMap build() {
        return new BattleMap(this);
    }
}
