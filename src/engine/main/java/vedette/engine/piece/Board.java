package vedette.engine.piece;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vedette.api.map.Direction;
import vedette.api.map.Hex;

/** The pieces on the map, by hex. */
public final class Board {
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Stand> stands = new ArrayList<>();
    private final Map<Hex, List<Piece>> byHex = new HashMap<>();

    private final List<Truce> truces;

    public Board(List<Unit> units, List<Contact> contacts, List<Truce> truces) {
        this.truces = truces;
        units.forEach(unit -> stands.addAll(unit.stands()));
        pieces.addAll(stands);
        pieces.addAll(contacts);
        pieces.forEach(piece ->
                byHex.computeIfAbsent(piece.hex(), hex -> new ArrayList<>(2)).add(piece));
    }

    public List<Piece> pieces() {
        return Collections.unmodifiableList(pieces);
    }

    /** The pieces whose units are known whole. */
    public List<Stand> stands() {
        return Collections.unmodifiableList(stands);
    }

    public List<Piece> at(Hex hex) {
        List<Piece> here = byHex.get(hex);
        return here == null ? List.of() : Collections.unmodifiableList(here);
    }

    public List<Stand> standsAt(Hex hex) {
        List<Piece> here = byHex.get(hex);
        return here == null
                ? List.of()
                : here.stream()
                        .filter(Stand.class::isInstance)
                        .map(Stand.class::cast)
                        .toList();
    }

    /** The pieces in a hex that are hostile to a side, leaders aside. */
    public List<Piece> enemiesAt(String side, Hex hex) {
        List<Piece> here = byHex.get(hex);
        return here == null
                ? List.of()
                : here.stream().filter(piece -> opposes(piece, side)).toList();
    }

    /** The pieces in a hex or next to it that are hostile to a side, leaders aside. */
    public List<Piece> enemiesTouching(String side, Hex hex) {
        List<Piece> touching = new ArrayList<>(enemiesAt(side, hex));
        for (Direction direction : Direction.ALL) {
            touching.addAll(enemiesAt(side, hex.neighbour(direction)));
        }
        return touching;
    }

    /** All the pieces that are hostile to a side, leaders aside. */
    public List<Piece> enemiesOf(String side) {
        return pieces.stream().filter(piece -> opposes(piece, side)).toList();
    }

    /** Whether one side treats another as its enemy, as it does any with which it has no truce. */
    public boolean areHostile(String side, String other) {
        return !side.equals(other) && (truces.isEmpty() || !truces.contains(new Truce(side, other)));
    }

    private boolean opposes(Piece piece, String side) {
        return areHostile(side, piece.side()) && !piece.isStaff();
    }
}
