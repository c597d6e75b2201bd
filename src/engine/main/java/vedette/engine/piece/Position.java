package vedette.engine.piece;

import java.util.List;
import vedette.api.army.Formation;
import vedette.api.map.Facing;
import vedette.api.map.Hex;

/**
 * Where and how a unit stands.
 *
 * @param hexes its own hex, then the rest of its extended line or its road column; off the map, its entry hex
 * @param perHex in a road column, how much of its level each hex holds; otherwise 0
 */
public record Position(List<Hex> hexes, Formation formation, Facing facing, int perHex) {
    public Position {
        hexes = List.copyOf(hexes);
    }

    public Hex hex() {
        return hexes.get(0);
    }

    /** Whether it is using a road as a column, however short. */
    public boolean isRoadColumn() {
        return perHex > 0;
    }

    public boolean isExtended() {
        return !isRoadColumn() && hexes.size() > 1;
    }

    /** The hexes of a road column behind its head. */
    public List<Hex> tail() {
        return isRoadColumn() ? hexes.subList(1, hexes.size()) : List.of();
    }

    /** Drawn together in one hex. */
    public Position at(Hex hex) {
        return inLine(List.of(hex));
    }

    public Position inLine(List<Hex> line) {
        return new Position(line, formation, facing, 0);
    }

    public Position alongRoad(List<Hex> column, int share) {
        return new Position(column, formation, facing, share);
    }

    public Position formed(Formation changed) {
        return new Position(hexes, changed, facing, perHex);
    }

    public Position turned(Facing changed) {
        return new Position(hexes, formation, changed, perHex);
    }
}
