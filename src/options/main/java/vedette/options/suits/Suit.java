package vedette.options.suits;

import java.util.List;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;

/** Suits go round the table in the order of the seats, so that one says nothing of its player. */
enum Suit {
    HEARTS,
    SPADES,
    DIAMONDS,
    CLUBS;

    static Suit of(Scenario scenario, String seat) {
        return values()[scenario.seats().indexOf(scenario.seat(seat)) % values().length];
    }

    List<Seat> players(Scenario scenario) {
        return scenario.seats().stream()
                .filter(seat -> of(scenario, seat.id()) == this)
                .toList();
    }
}
