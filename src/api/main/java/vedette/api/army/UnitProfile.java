package vedette.api.army;

import java.util.List;

/**
 * A counter as its order of battle lists it.
 *
 * @param id one word, unique among an order of battle's units, as commands name it: {@code Archer}
 * @param name as its counter prints it
 * @param force the id of the force that it belongs to, or that a leader commands
 * @param strength strength points for a brigade, gun points for artillery, 1 for anything else
 * @param wreckedAt how many strength points must be gone to wreck a brigade; 0 for anything else
 * @param stars a leader's rank: 2 for a division, 3 for a corps, 4 for an army; 0 for anything else
 * @param ratings a leader's rating, 0 to 4, in his present post and then in each other that he can hold
 * @param traits words that optional rules look for, such as {@code breech-loaders}
 */
public record UnitProfile(
        String id,
        String name,
        String side,
        String force,
        Arm arm,
        int strength,
        MoraleRating morale,
        int wreckedAt,
        int stars,
        List<Integer> ratings,
        List<String> traits) {
    public UnitProfile {
        ratings = List.copyOf(ratings);
        traits = List.copyOf(traits);
    }

    /** A leader's rating in his present post. */
    public int rating() {
        return ratings.isEmpty() ? 0 : ratings.get(0);
    }
}
