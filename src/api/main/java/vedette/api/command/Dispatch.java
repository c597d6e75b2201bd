package vedette.api.command;

import java.time.LocalDateTime;
import java.util.List;
import vedette.api.map.Hex;

/**
 * One line in a seat's log.
 *
 * @param rule the id of the rule or chapter behind it
 * @param detail the working, such as the roll and the column; or empty
 * @param hexes where it happened: a move's path, a shot's firer and then its target, or one hex; or none
 */
public record Dispatch(LocalDateTime time, Kind kind, String rule, String text, String detail, List<Hex> hexes) {
    /** What a dispatch is about. */
    public enum Kind {
        /** The seat's own command, carried out as given. Every other kind is news, which ends its undo. */
        ORDER,
        /** An enemy piece moved. */
        MOVE,
        SIGHTING,
        FIRE,
        /** What came of a fight: losses, morale, retreats. */
        COMBAT,
        CARD,
        REPORT,
        CLOCK
    }

    public Dispatch {
        hexes = List.copyOf(hexes);
    }
}
