package vedette.api.scenario;

import java.util.List;

/**
 * A player's place at the game. Several seats may share a side.
 *
 * @param forces the ids of the forces that it commands; empty for all of its side's that no other seat names
 * @param briefing what this player is told before the game
 * @param offMap whether it is a headquarters that never sees the map, and commands no counter
 */
public record Seat(String id, String name, String side, List<String> forces, String briefing, boolean offMap) {
    /** The seat that every game has besides its players', and that knows everything. */
    public static final String UMPIRE = "umpire";

    public Seat {
        forces = List.copyOf(forces);
    }

    /** A seat at the map. */
    public Seat(String id, String name, String side, List<String> forces, String briefing) {
        this(id, name, side, forces, briefing, false);
    }
}
