package vedette.api.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A flat-topped hex of the lattice that rules use, whose even columns sit half a hex lower. Its text is for saves
 * alone: players read {@link BattleMap#label}, and what they type goes to {@link BattleMap#locate}.
 */
public record Hex(int column, int row) implements Comparable<Hex> {

    /** A long game's journal names each hex many thousand times. Threads may overwrite one another's, at no cost. */
    private static final @Nullable Hex[] READ = new Hex[10_000];

    /** The hex at axial coordinates, where {@code q} grows to the south-east and {@code r} to the south. */
    public static Hex axial(int q, int r) {
        return new Hex(q, r + Math.floorDiv(q + 1, 2));
    }

    /** Reads {@code CCRR}, or {@code CCCRRR} for a large map. */
    public static Optional<Hex> parse(String label) {
        if (label.length() != 4 && label.length() != 6) {
            return Optional.empty();
        }
        int number = 0;
        for (int at = 0; at < label.length(); at++) {
            int digit = label.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return Optional.empty();
            }
            number = number * 10 + digit;
        }
        int base = label.length() == 4 ? 100 : 1000;
        if (base > 100) {
            return Optional.of(new Hex(number / base, number % base));
        }
        Hex hex = READ[number];
        if (hex == null) {
            hex = new Hex(number / base, number % base);
            READ[number] = hex;
        }
        return Optional.of(hex);
    }

    public int q() {
        return column;
    }

    public int r() {
        return row - Math.floorDiv(column + 1, 2);
    }

    public Hex shifted(int dq, int dr) {
        return axial(q() + dq, r() + dr);
    }

    public Hex neighbour(Direction direction) {
        return shifted(direction.dq(), direction.dr());
    }

    /** The six neighbours, clockwise from the north, whether or not a map holds them. */
    public List<Hex> neighbours() {
        List<Hex> neighbours = new ArrayList<>(Direction.ALL.size());
        for (Direction direction : Direction.ALL) {
            neighbours.add(neighbour(direction));
        }
        return neighbours;
    }

    public int distanceTo(Hex other) {
        int dq = other.q() - q();
        int dr = other.r() - r();
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    @Override
    public int compareTo(Hex other) {
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }

    /** Spreads a map's hexes over distinct codes, which the default for records does not. */
    @Override
    public int hashCode() {
        return column * 1021 + row;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hex hex && hex.column == column && hex.row == row;
    }

    @Override
    public String toString() {
        int base = column > 99 || row > 99 ? 1000 : 100;
        return Integer.toString(base + column).substring(1)
                + Integer.toString(base + row).substring(1);
    }
}
