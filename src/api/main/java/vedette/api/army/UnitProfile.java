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
 * @param fireLevels a brigade's own fire level for each strength from 1 up; empty for the usual ones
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
        List<String> traits,
        List<Integer> fireLevels) {
    public UnitProfile {
        ratings = List.copyOf(ratings);
        traits = List.copyOf(traits);
        fireLevels = List.copyOf(fireLevels);
    }

    /** One with the usual fire levels. */
    public UnitProfile(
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
        this(id, name, side, force, arm, strength, morale, wreckedAt, stars, ratings, traits, List.of());
    }

    /** A brigade's {@link FireLevel} with so many strength points left. */
    public int fireLevel(int left) {
        return fireLevels.isEmpty() || left < 1
                ? FireLevel.of(left)
                : fireLevels.get(Math.min(left, fireLevels.size()) - 1);
    }

    /** A leader's rating in his present post. */
    public int rating() {
        return ratings.isEmpty() ? 0 : ratings.get(0);
    }
}
