package vedette.server.room;

import vedette.api.scenario.Seat;

/**
 * What a token is good for.
 *
 * @param seat empty but for the role {@code SEAT}
 */
public record Access(Role role, String seat) {
    /** Who holds it. */
    public enum Role {
        SEAT,
        /** Whoever has scanned the QR code. He may ask for a seat. */
        LOBBY,
        PROJECTOR,
        /** The organiser, who seats the players. He sees no secret, so he may play too. */
        HOST
    }

    public static Access of(Role role) {
        return new Access(role, "");
    }

    public static Access toSeat(String seat) {
        return new Access(Role.SEAT, seat);
    }

    public boolean seatsPlayers() {
        return role == Role.HOST || seat.equals(Seat.UMPIRE);
    }
}
