package vedette.content.maps;

import java.util.Optional;
import vedette.api.map.Grid;
import vedette.api.map.Hex;

/** Reads hexes as one map labels them, and notes what is wrong with them. */
record HexLabelReader(Grid grid, MapFaults faults) {
    Optional<Hex> hex(int line, String label) {
        Optional<Hex> hex = grid.parse(label);
        if (hex.isEmpty() && !grid.sheets().isEmpty()) {
            faults.add(line, MapFaults.quoted(label) + " is not a hex. The sheets run from " + grid.extent() + ".");
        } else if (hex.isEmpty()) {
            String order = grid.numbering().rowFirst() ? "row, then its column" : "column, then its row";
            faults.add(line, MapFaults.quoted(label) + " is not a hex. Write its " + order + ": " + example() + ".");
        } else if (!grid.contains(hex.get())) {
            faults.add(line, label + " is off the map, which runs from " + grid.extent() + ".");
        }
        return hex.filter(grid::contains);
    }

    /** Whether two hexes are neighbours, as they must be. */
    boolean touch(int line, Hex first, Hex second) {
        boolean touching = first.distanceTo(second) == 1;
        if (!touching) {
            faults.add(line, grid.label(first) + " and " + grid.label(second) + " are not neighbours.");
        }
        return touching;
    }

    String example() {
        return grid.hasPlainLabels() ? (grid.numbering().dotted() ? "03.12" : "0312") : grid.label(grid.hex(0, 0));
    }

    String exampleSide() {
        return grid.hasPlainLabels()
                ? (grid.numbering().dotted() ? "18.12-18.13" : "1812-1813")
                : example() + "-" + grid.label(grid.hex(0, 1));
    }
}
