package vedette.api.sheet;

import java.util.List;
import vedette.api.Fraction;

/** What a game of sheets asks of its umpire in each turn. Every view of such a game has one, and no other does. */
public record TableRow(List<Division> divisions, List<Objective> objectives) {
    /** A force with brigades in play, and whether they have moved or fought in this turn. */
    public record Division(String force, String name, String side, boolean acted) {}

    /** An objective, by its hex's label. {@code holder} is a side, or empty. */
    public record Objective(String label, String name, Fraction points, String holder) {}
}
