package vedette.engine.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;

/** The seats that are told something. One that is off the map is in no audience but its own, by name. */
public final class Audience {
    public static final Audience UMPIRE = new Audience(seat -> false, true);
    public static final Audience EVERYONE = new Audience(seat -> true, true);

    private final Predicate<Seat> players;
    private final boolean umpire;
    private final List<String> named;

    private Audience(Predicate<Seat> players, boolean umpire, String... named) {
        this.named = List.of(named);
        this.players = players;
        this.umpire = umpire;
    }

    public static Audience side(String side) {
        return new Audience(seat -> seat.side().equals(side), true);
    }

    public static Audience sides(String one, String other) {
        return new Audience(seat -> seat.side().equals(one) || seat.side().equals(other), true);
    }

    public static Audience seat(String seatId) {
        return new Audience(seat -> false, true, seatId);
    }

    /** One seat without the umpire, for words that suit nobody else. */
    public static Audience only(String seatId) {
        return new Audience(seat -> false, false, seatId);
    }

    public static Audience allBut(String seatId) {
        return new Audience(seat -> !seat.id().equals(seatId), true);
    }

    /** A side's enemies. They are told less than that side is, so the umpire's log leaves it out. */
    public static Audience enemiesOf(String side) {
        return new Audience(seat -> !seat.side().equals(side), false);
    }

    /** The ids of its seats in a scenario, the umpire's last. */
    public List<String> seats(Scenario scenario) {
        List<String> ids = new ArrayList<>(named);
        for (Seat seat : scenario.seats()) {
            if (players.test(seat)) {
                ids.add(seat.id());
            }
        }
        if (umpire) {
            ids.add(Seat.UMPIRE);
        }
        return ids;
    }
}
