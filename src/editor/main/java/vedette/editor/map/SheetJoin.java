package vedette.editor.map;

import java.util.List;
import vedette.api.BadInput;
import vedette.api.map.BattleMap;
import vedette.api.map.Grid;
import vedette.api.map.Hex;
import vedette.api.map.MapSheet;
import vedette.api.map.Numbering;
import vedette.api.map.Picture;
import vedette.api.map.Stagger;
import vedette.api.map.Terrain;
import vedette.api.map.TerrainKinds;

/**
 * Where a further sheet goes beside a map.
 *
 * @param shared how many lines of hexes both print
 * @param along how many hexes further down, or to the right, it starts
 */
record SheetJoin(Edge edge, int shared, int along) {

    /** An edge of the map as it is printed. */
    enum Edge {
        RIGHT,
        BELOW,
        LEFT,
        ABOVE
    }

    /** The larger grid, or a BadInput that says why the sheet does not fit there. */
    Regridding regridding(Grid map, Grid sheet) {
        int x = switch (edge) {
            case RIGHT -> map.columns() - shared;
            case LEFT -> shared - sheet.columns();
            case BELOW, ABOVE -> along;
        };
        int y = switch (edge) {
            case BELOW -> map.rows() - shared;
            case ABOVE -> shared - sheet.rows();
            case RIGHT, LEFT -> along;
        };
        int columns = Math.max(map.columns(), x + sheet.columns()) - Math.min(0, x);
        int rows = Math.max(map.rows(), y + sheet.rows()) - Math.min(0, y);
        require(Math.max(columns, rows) <= Regridding.LARGEST, "The map would be larger than 500 hexes a side.");
        Numbering style = map.numbering().prefixed("");
        require(
                map.stagger().isTurned() == sheet.stagger().isTurned()
                        && style.rowFirst() == sheet.numbering().rowFirst(),
                "Its hexes lie, or are numbered, across those of the map. Scan both the same way up.");
        MapSheet added = new MapSheet(
                Math.max(0, x),
                Math.max(0, y),
                sheet.columns(),
                sheet.rows(),
                style.prefixed(sheet.whole().name())
                        .counting(sheet.numbering().columns(), sheet.numbering().rows()));
        Grid old = new Grid(
                map.columns(),
                map.rows(),
                map.stagger(),
                map.numbering(),
                map.sheets().isEmpty() ? List.of(map.whole()) : map.sheets());
        for (Stagger stagger : Stagger.values()) {
            Grid grid = new Grid(columns, rows, stagger, style, List.of(added));
            Hex corner = grid.hex(Math.max(0, -x), Math.max(0, -y));
            int slide = corner.column() - map.hex(0, 0).column();
            // Only a move by an even number of columns leaves every hex beside the same neighbours.
            if (stagger.isTurned() == map.stagger().isTurned() && slide % 2 == 0) {
                require(
                        (grid.hex(added.left(), added.top()).column()
                                                - sheet.hex(0, 0).column())
                                        % 2
                                == 0,
                        "Its hexes would be half a hex out there. Try one more or one fewer "
                                + ((edge == Edge.RIGHT || edge == Edge.LEFT) != stagger.isTurned()
                                        ? "shared line."
                                        : "hex along."));
                Regridding joined = Regridding.sliding(
                        old, grid, slide, corner.row() - map.hex(0, 0).row());
                joined.grid()
                        .ambiguousLabel()
                        .ifPresent(label -> require(
                                false,
                                "Two hexes would be " + label
                                        + ". Type each number with its sheet's letter, as in B1.10."));
                return joined;
            }
        }
        throw new IllegalStateException("One of two staggers always fits");
    }

    /** The map, once on the larger grid, with the last sheet's picture. Hexes that no sheet has are impassable. */
    static BattleMap laid(BattleMap map, Grid own, Picture picture) {
        Grid grid = map.grid();
        MapSheet sheet = grid.sheets().get(grid.sheets().size() - 1);
        return MapCopy.changed(map, copy -> {
            copy.pictures.add(new Picture(
                    picture.name(),
                    picture.hash(),
                    picture.pins().stream()
                            .map(pin -> new Picture.Pin(
                                    grid.hex(sheet.left() + own.x(pin.hex()), sheet.top() + own.y(pin.hex())),
                                    pin.x(),
                                    pin.y()))
                            .toList()));
            EndlessGrid.each(grid, hex -> {
                if (grid.sheetOf(hex).isEmpty()) {
                    copy.terrain(
                            hex,
                            TerrainKinds.find(map.kinds(), TerrainKinds.IMPASSABLE.id())
                                    .orElseThrow());
                } else if (grid.sheetOf(hex).get().equals(sheet)) {
                    copy.terrain(hex, TerrainKinds.of(Terrain.CLEAR));
                }
            });
        });
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput(otherwise);
        }
    }
}
