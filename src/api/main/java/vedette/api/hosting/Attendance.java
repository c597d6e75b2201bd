package vedette.api.hosting;

import java.util.List;

/**
 * Who sits where in a hosted game. It holds no secret.
 *
 * @param requests for the host alone, as is {@code trouble}
 * @param timer the seconds that a player has for a step; 0 for no limit
 */
public record Attendance(List<Holder> seats, List<Applicant> requests, int timer, String trouble) {
    /**
     * Who has a seat.
     *
     * @param computer the rank of the computer's player, or empty
     * @param present whether a browser or a window is at it
     * @param awaited never where a headquarters may not know who is
     */
    public record Holder(String id, String name, String player, String computer, boolean present, boolean awaited) {}

    /** A player who has asked for a seat. */
    public record Applicant(int number, String name, String seat) {}
}
