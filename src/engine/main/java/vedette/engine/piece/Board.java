package vedette.engine.piece;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vedette.api.map.Direction;
import vedette.api.map.Hex;

/** The pieces on the map, by hex. */
public final class Board {
    /** The side, in hexes, of the squares into which pieces are sorted for finding those nearby. */
    private static final int SQUARE = 12;

    private final List<Piece> pieces;
    private final List<Stand> stands;

    // Chains of pieces by hex, numbered from 1. A board is built at every step of a move, so it must be cheap.
    private final int[] first;
    private final int[] next;

    private final List<Truce> truces;
    private final List<Unit> units;
    private volatile @Nullable Map<String, List<Unit>> byForce;
    private volatile @Nullable Map<Hex, List<Piece>> bySquare;

    public Board(List<Unit> units, List<Contact> contacts, List<Truce> truces) {
        this.truces = truces;
        this.units = units;
        stands = new ArrayList<>(2 * units.size());
        units.forEach(unit -> unit.addStandsTo(stands));
        pieces = new ArrayList<>(stands.size() + contacts.size());
        pieces.addAll(stands);
        pieces.addAll(contacts);
        first = new int[Integer.highestOneBit(pieces.size() + 1) * 4];
        next = new int[pieces.size() + 1];
        for (int number = pieces.size(); number > 0; number--) {
            int bucket = bucket(pieces.get(number - 1).hex());
            next[number] = first[bucket];
            first[bucket] = number;
        }
    }

    public List<Piece> pieces() {
        return Collections.unmodifiableList(pieces);
    }

    /** The pieces whose units are known whole. */
    public List<Stand> stands() {
        return Collections.unmodifiableList(stands);
    }

    /** The units, on the map or not, that belong to a force itself. */
    public List<Unit> unitsOf(String forceId) {
        Map<String, List<Unit>> index = byForce;
        if (index == null) {
            index = units.stream()
                    .collect(Collectors.groupingBy(unit -> unit.profile().force(), Collectors.toUnmodifiableList()));
            byForce = index;
        }
        return index.getOrDefault(forceId, List.of());
    }

    public List<Piece> at(Hex hex) {
        List<Piece> here = null;
        for (int number = first[bucket(hex)]; number > 0; number = next[number]) {
            if (pieces.get(number - 1).hex().equals(hex)) {
                here = here == null ? new ArrayList<>(2) : here;
                here.add(pieces.get(number - 1));
            }
        }
        return here == null ? List.of() : here;
    }

    private int bucket(Hex hex) {
        return (hex.column() * 37 + hex.row()) & (first.length - 1);
    }

    public List<Stand> standsAt(Hex hex) {
        List<Piece> here = at(hex);
        List<Stand> found = new ArrayList<>(here.size());
        for (Piece piece : here) {
            if (piece instanceof Stand stand) {
                found.add(stand);
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** A piece within a range that passes a test. Pieces far beyond the range cost it nothing. */
    public Optional<Piece> findNear(Hex hex, int range, Predicate<Piece> test) {
        Map<Hex, List<Piece>> index = bySquare;
        if (index == null) {
            index = pieces.stream().collect(Collectors.groupingBy(piece -> square(piece.hex(), 0)));
            bySquare = index;
        }
        Hex first = square(hex, -range);
        Hex last = square(hex, range);
        for (int column = first.column(); column <= last.column(); column++) {
            for (int row = first.row(); row <= last.row(); row++) {
                for (Piece piece : index.getOrDefault(new Hex(column, row), List.of())) {
                    if (piece.hex().distanceTo(hex) <= range && test.test(piece)) {
                        return Optional.of(piece);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Hex square(Hex hex, int shift) {
        return new Hex(Math.max(0, hex.column() + shift) / SQUARE, Math.max(0, hex.row() + shift) / SQUARE);
    }

    /** The pieces in a hex that are hostile to a side, leaders aside. */
    public List<Piece> enemiesAt(String side, Hex hex) {
        List<Piece> here = at(hex);
        return here.isEmpty() ? here : opposing(here, side);
    }

    /** The pieces in a hex or next to it that are hostile to a side, leaders aside. */
    public List<Piece> enemiesTouching(String side, Hex hex) {
        List<Piece> touching = new ArrayList<>();
        addEnemies(side, hex, touching);
        for (Direction direction : Direction.ALL) {
            addEnemies(side, hex.neighbour(direction), touching);
        }
        return touching;
    }

    private void addEnemies(String side, Hex hex, List<Piece> found) {
        for (int number = first[bucket(hex)]; number > 0; number = next[number]) {
            Piece piece = pieces.get(number - 1);
            if (piece.hex().equals(hex) && areHostile(side, piece.side()) && !piece.isStaff()) {
                found.add(piece);
            }
        }
    }

    /** All the pieces that are hostile to a side, leaders aside. */
    public List<Piece> enemiesOf(String side) {
        return opposing(pieces, side);
    }

    /** Those of them that are within a range of a hex. */
    public List<Piece> enemiesWithin(String side, Hex hex, int range) {
        List<Piece> near = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.hex().distanceTo(hex) <= range) {
                near.add(piece);
            }
        }
        return opposing(near, side);
    }

    /** Whether one side treats another as its enemy, as it does any with which it has no truce. */
    public boolean areHostile(String side, String other) {
        return !side.equals(other) && (truces.isEmpty() || !truces.contains(new Truce(side, other)));
    }

    private List<Piece> opposing(List<Piece> some, String side) {
        List<Piece> hostile = new ArrayList<>();
        for (Piece piece : some) {
            if (areHostile(side, piece.side()) && !piece.isStaff()) {
                hostile.add(piece);
            }
        }
        return Collections.unmodifiableList(hostile);
    }
}
