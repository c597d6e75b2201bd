package vedette.content.maps;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.Place;
import vedette.api.map.Relief;

/** Writes a map in the one layout that makes equal maps equal texts. */
final class MapWriter {
    private static final int HEXES_A_LINE = 20;
    private static final int SIDES_A_LINE = 10;

    private final BattleMap map;
    private final StringBuilder out = new StringBuilder();

    MapWriter(BattleMap map) {
        this.map = map;
    }

    String write() {
        line("id: " + map.id());
        line("title: " + map.title());
        line("size: " + map.columns() + " x " + map.rows());
        GridStatements.written(map.grid()).forEach(this::line);
        map.credits().forEach(credit -> line("credit: " + credit));
        for (int i = 0; i < map.pictures().size(); i++) {
            PictureStatements.written(map.pictures().get(i), i, map.grid()).forEach(this::line);
        }
        KindStatements.written(map).forEach(this::line);
        grid("levels", hex -> (map.level(hex) < 10 ? " " : "") + map.level(hex));
        grid("terrain", hex -> map.kind(hex).sign());
        line("");
        map.roads().forEach(road -> hexes(head(road.kind(), road.name()), road.hexes()));
        map.watercourses().forEach(water -> sides(head(water.kind(), water.name()), water.sides()));
        map.kinds().stream()
                .filter(map.hexsides()::containsValue)
                .forEach(kind -> sides(
                        kind.id(),
                        map.hexsides().keySet().stream()
                                .filter(side -> kind.equals(map.hexsides().get(side)))
                                .toList()));
        if (!map.fords().isEmpty()) {
            sides("ford", map.fords());
        }
        byKind(map.slopes()).forEach((slope, sides) -> sides(Names.id(slope), sides));
        byKind(map.works()).forEach((works, hexes) -> hexes(Names.id(works), hexes));
        for (Place place : map.places()) {
            String turn = place.angle() == 0 ? "" : " turned " + place.angle();
            line(head(place.kind(), place.name()) + ": " + map.label(place.hex()) + turn);
        }
        map.relief().ifPresent(this::relief);
        return out.toString();
    }

    static String spelt(Hexside side, Grid grid) {
        return grid.label(side.first()) + "-" + grid.label(side.second());
    }

    private void grid(String keyword, Function<Hex, String> cell) {
        line("\n" + keyword + ":");
        for (int y = 0; y < map.rows(); y++) {
            for (int x = 0; x < map.columns(); x++) {
                out.append(' ').append(cell.apply(map.grid().hex(x, y)));
            }
            line("  # " + map.grid().numbering().rows().number(y, map.rows()));
        }
    }

    private void relief(Relief relief) {
        line("\nrelief " + relief.spacing() + ":");
        relief.rows().forEach(row -> line(row.stream().map(String::valueOf).collect(Collectors.joining(" "))));
    }

    private void hexes(String head, List<Hex> hexes) {
        list(head, hexes.stream().map(map::label).toList(), HEXES_A_LINE);
    }

    private void sides(String head, Collection<Hexside> sides) {
        list(head, sides.stream().map(side -> spelt(side, map.grid())).toList(), SIDES_A_LINE);
    }

    private void list(String head, List<String> values, int perLine) {
        line(head + ":");
        for (int from = 0; from < values.size(); from += perLine) {
            line("  " + String.join(" ", values.subList(from, Math.min(values.size(), from + perLine))));
        }
    }

    private void line(String text) {
        out.append(text).append('\n');
    }

    private static String head(Enum<?> kind, String name) {
        return (Names.id(kind) + " " + name).strip();
    }

    private static <T, K extends Enum<K>> SortedMap<K, List<T>> byKind(SortedMap<T, K> kinds) {
        SortedMap<K, List<T>> groups = new TreeMap<>();
        kinds.forEach((item, kind) ->
                groups.computeIfAbsent(kind, unused -> new ArrayList<>()).add(item));
        return groups;
    }
}
