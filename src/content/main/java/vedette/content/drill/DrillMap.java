package vedette.content.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Hexside;
import vedette.api.map.MapBuilder;
import vedette.api.map.Place;
import vedette.api.map.Road;
import vedette.api.map.Slope;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKind;
import vedette.api.map.TerrainKinds;
import vedette.api.map.Watercourse;
import vedette.api.map.Works;

/** A drill's map: a grid drawn in text, then the roads, water and works on it. */
final class DrillMap {
    private static final Pattern CELL = Pattern.compile("([.wotscrlx]?)(\\d?)");
    private static final Map<String, TerrainKind> LETTERS = TerrainKinds.SHIPPED.stream()
            .filter(kind -> !kind.isHexside())
            .collect(Collectors.toMap(TerrainKind::sign, kind -> kind));
    private static final int LARGEST = 99;

    private final MapBuilder builder;

    /** Each word of a row is a hex: the sign of its terrain, a level, or both. */
    DrillMap(List<DrillLine> rows) {
        List<List<Matcher>> grid = new ArrayList<>();
        for (DrillLine row : rows) {
            List<Matcher> cells = new ArrayList<>();
            while (row.hasMore()) {
                cells.add(row.read(
                        "a hex such as . w o t 2 or w2",
                        word -> Optional.of(CELL.matcher(word.toLowerCase(Locale.ROOT)))
                                .filter(Matcher::matches)));
            }
            grid.add(cells);
            if (cells.size() != grid.get(0).size() || cells.size() > LARGEST || grid.size() > LARGEST) {
                throw row.problem("every row must be as long as the first, and a drill's map is at most " + LARGEST
                        + " hexes each way");
            }
        }
        builder = new MapBuilder("drill", "Drill", grid.get(0).size(), grid.size());
        for (Hex hex : builder.build().hexes()) {
            Matcher cell = grid.get(hex.row() - 1).get(hex.column() - 1);
            builder.terrain(hex, LETTERS.getOrDefault(cell.group(1), TerrainKinds.of(Terrain.CLEAR)));
            builder.level(hex, cell.group(2).isEmpty() ? 0 : Integer.parseInt(cell.group(2)));
        }
    }

    static boolean isRow(DrillLine line) {
        return CELL.matcher(line.peek()).matches();
    }

    BattleMap build() {
        return builder.build();
    }

    /** Reads a line if it names a feature of the map, and says whether it did. */
    boolean read(DrillLine line) {
        BattleMap map = build();
        if (line.take("place")) {
            Hex hex = line.hex(map);
            builder.place(new Place(line.word("the place's name") + (line.hasMore() ? " " + line.until() : ""), hex));
            return true;
        }
        if (line.take("hexside")) {
            TerrainKind kind = line.read(
                    "a kind of hexside, such as stone-wall",
                    word -> TerrainKinds.find(TerrainKinds.SHIPPED, word).filter(TerrainKind::isHexside));
            builder.hexside(side(line, map), kind);
            return true;
        }
        if (line.take("ford")) {
            builder.ford(side(line, map));
            return true;
        }
        return line.maybe(Road.Kind.class)
                .map(kind -> builder.road(new Road(Names.words(kind), kind, chain(line, map))))
                .or(() -> line.maybe(Watercourse.Kind.class)
                        .map(kind -> builder.watercourse(
                                new Watercourse(Names.words(kind), kind, List.of(side(line, map))))))
                .or(() -> line.maybe(Slope.class).map(slope -> builder.slope(side(line, map), slope)))
                .or(() -> line.maybe(Works.class).map(works -> builder.works(line.hex(map), works)))
                .isPresent();
    }

    private static Hexside side(DrillLine line, BattleMap map) {
        Hex first = line.hex(map);
        return new Hexside(
                first,
                line.read(
                        "a neighbour of " + first, word -> map.locate(word).filter(hex -> hex.distanceTo(first) == 1)));
    }

    /** Between hexes that are not neighbours, a road keeps to the row or the column. */
    private static List<Hex> chain(DrillLine line, BattleMap map) {
        List<Hex> chain = new ArrayList<>(List.of(line.hex(map)));
        do {
            Hex goal = line.hex(map);
            for (Hex last = chain.get(chain.size() - 1); !last.equals(goal); last = chain.get(chain.size() - 1)) {
                int across = Integer.signum(goal.column() - last.column());
                Hex onward = new Hex(
                        last.column() + across,
                        last.row() + (across == 0 ? Integer.signum(goal.row() - last.row()) : 0));
                chain.add(last.distanceTo(goal) == 1 ? goal : onward);
            }
        } while (line.hasMore());
        return chain;
    }
}
