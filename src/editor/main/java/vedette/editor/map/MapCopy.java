package vedette.editor.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.MapBuilder;
import vedette.api.map.Numbering;
import vedette.api.map.Picture;
import vedette.api.map.Place;
import vedette.api.map.Relief;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.TerrainKind;
import vedette.api.map.Watercourse;
import vedette.api.map.Works;

/** A map taken apart for one edit. Unlike a builder, it can lose things too. */
final class MapCopy {
    String title;
    List<String> credits;
    Numbering numbering;
    List<Road> roads;
    List<Watercourse> waters;
    Optional<Relief> relief;
    final List<Picture> pictures;
    final List<TerrainKind> kinds;
    final SortedMap<Hexside, TerrainKind> hexsides;
    final List<Place> places;
    final SortedMap<Hex, Works> works;
    final SortedMap<Hexside, Slope> slopes;
    final SortedSet<Hexside> fords;

    private final BattleMap map;
    private final MapBuilder ground;
    private boolean repainted;

    private MapCopy(BattleMap map) {
        this.map = map;
        title = map.title();
        credits = map.credits();
        numbering = map.grid().numbering();
        roads = new ArrayList<>(map.roads());
        waters = new ArrayList<>(map.watercourses());
        relief = map.relief();
        pictures = new ArrayList<>(map.pictures());
        kinds = new ArrayList<>(map.kinds());
        hexsides = new TreeMap<>(map.hexsides());
        places = new ArrayList<>(map.places());
        works = new TreeMap<>(map.works());
        slopes = new TreeMap<>(map.slopes());
        fords = new TreeSet<>(map.fords());
        ground = new MapBuilder(map.id(), title, map.grid());
        EndlessGrid.each(map.grid(), hex -> ground.level(hex, map.level(hex)).terrain(hex, map.kind(hex)));
    }

    /** The map after an edit; the very same map if the edit changed nothing. */
    static BattleMap changed(BattleMap map, Consumer<MapCopy> edit) {
        MapCopy copy = new MapCopy(map);
        edit.accept(copy);
        return copy.isUnchanged() ? map : copy.build();
    }

    static boolean holds(BattleMap map, Hexside side) {
        return map.contains(side.first()) && map.contains(side.second());
    }

    void terrain(Hex hex, TerrainKind kind) {
        repainted |= !map.kind(hex).equals(kind);
        ground.terrain(hex, kind);
    }

    void level(Hex hex, int level) {
        repainted |= map.level(hex) != level;
        ground.level(hex, level);
    }

    private boolean isUnchanged() {
        return !repainted
                && title.equals(map.title())
                && credits.equals(map.credits())
                && numbering.equals(map.grid().numbering())
                && roads.equals(map.roads())
                && waters.equals(map.watercourses())
                && pictures.equals(map.pictures())
                && kinds.equals(map.kinds())
                && hexsides.equals(map.hexsides())
                && places.equals(map.places())
                && works.equals(map.works())
                && slopes.equals(map.slopes())
                && fords.equals(map.fords());
    }

    private BattleMap build() {
        ground.named(map.id(), title).numbering(numbering);
        credits.forEach(ground::credit);
        roads.forEach(ground::road);
        waters.forEach(ground::watercourse);
        relief.ifPresent(ground::relief);
        ground.pictures(pictures);
        kinds.forEach(ground::define);
        hexsides.forEach(ground::hexside);
        places.forEach(ground::place);
        works.forEach(ground::works);
        slopes.forEach(ground::slope);
        fords.forEach(ground::ford);
        return ground.build();
    }
}
