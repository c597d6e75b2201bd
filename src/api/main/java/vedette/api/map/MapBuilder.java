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
    final String id;
    final String title;
    final int columns;
    final int rows;
    final int[] levels;
    final Terrain[] terrain;
    final List<Road> roads = new ArrayList<>();
    final List<Watercourse> watercourses = new ArrayList<>();
    final List<Place> places = new ArrayList<>();
    final SortedMap<Hex, Works> works = new TreeMap<>();
    final SortedMap<Hexside, Slope> slopes = new TreeMap<>();
    final SortedSet<Hexside> fords = new TreeSet<>();
    final List<String> credits = new ArrayList<>();
    Optional<Relief> relief = Optional.empty();

    public MapBuilder(String id, String title, int columns, int rows) {
        this.id = id;
        this.title = title;
        this.columns = columns;
        this.rows = rows;
        levels = new int[columns * rows];
        terrain = new Terrain[columns * rows];
        Arrays.fill(terrain, Terrain.CLEAR);
    }

    public MapBuilder level(Hex hex, int level) {
        levels[BattleMap.index(hex, columns, rows)] = level;
        return this;
    }

    public MapBuilder terrain(Hex hex, Terrain kind) {
        terrain[BattleMap.index(hex, columns, rows)] = kind;
        return this;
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

    public BattleMap build() {
        return new BattleMap(this);
    }
}
