package vedette.content.formats;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.Force;
import vedette.api.army.MoraleRating;
import vedette.api.army.UnitProfile;

/**
 * One unit of an order of battle, with the head count from which its strength comes.
 *
 * @param men a brigade's size, or the gunners of artillery, who play no part; 0 for anything else
 * @param guns 0 for anything but artillery
 */
record UnitEntry(UnitProfile profile, int men, int guns) {
    static final String KEYS = "id name arm men guns strength morale wrecked-at fire-levels stars ratings traits";

    private static final int MOST_STRENGTH = 99;
    private static final int MEN_IN_A_POINT = 100;
    private static final int GUNS_IN_A_POINT = 3;

    static Optional<UnitEntry> read(YamlSection unit, Force force) {
        Optional<String> id = unit.required("id").id();
        Optional<Arm> known = unit.required("arm").constant(Arm.class);
        if (known.isEmpty()) {
            return Optional.empty();
        }
        Arm arm = known.get();
        boolean leader = arm == Arm.LEADER;
        onlyIf(arm.isBrigade(), unit, arm, "wrecked-at", "fire-levels");
        onlyIf(arm == Arm.ARTILLERY, unit, arm, "guns");
        onlyIf(arm.fights(), unit, arm, "men", "strength");
        onlyIf(leader, unit, arm, "stars", "ratings");
        int men = arm.isBrigade() ? headCount(unit, "men", MEN_IN_A_POINT) : 0;
        int guns = arm == Arm.ARTILLERY ? headCount(unit, "guns", GUNS_IN_A_POINT) : 0;
        int gunners = arm == Arm.ARTILLERY
                ? unit.optional("men").whole(1, most(MEN_IN_A_POINT)).orElse(0)
                : 0;
        int strength = Math.max(1, rounded(men, MEN_IN_A_POINT) + rounded(guns, GUNS_IN_A_POINT));
        MoraleRating morale =
                unit.optional("morale").constant(MoraleRating.class).orElse(MoraleRating.C);
        int wreckedAt = arm.isBrigade()
                ? unit.optional("wrecked-at")
                        .whole(1, men == 0 ? MOST_STRENGTH : strength)
                        .orElse(morale.wreckedAt(strength))
                : 0;
        UnitProfile profile = new UnitProfile(
                id.orElse(""),
                unit.optional("name").oneLine().or(() -> id).orElse(""),
                force.side(),
                force.id(),
                arm,
                strength,
                morale,
                wreckedAt,
                leader ? unit.optional("stars").whole(1, 4).orElse(stars(force)) : 0,
                leader ? ratings(unit.required("ratings")) : List.of(),
                unit.optional("traits").items().stream()
                        .flatMap(trait -> trait.lowerCaseId().stream())
                        .toList(),
                fireLevels(unit.optional("fire-levels"), strength));
        return id.map(given -> new UnitEntry(profile, men + gunners, guns));
    }

    private static void onlyIf(boolean applies, YamlSection unit, Arm arm, String... keys) {
        for (String key : keys) {
            if (!applies && unit.optional(key).isGiven()) {
                unit.optional(key).reject(key + " does not apply to the arm " + Names.words(arm));
            }
        }
    }

    /** Men or guns, given as such or as a strength in points; 0 where there is a problem. */
    private static int headCount(YamlSection unit, String key, int inAPoint) {
        if (!unit.mentions("strength")) {
            return unit.required(key).whole(1, most(inAPoint)).orElse(0);
        }
        if (unit.optional(key).isGiven()) {
            unit.optional(key).reject("give " + key + " or strength, not both");
        }
        return unit.optional("strength").whole(1, MOST_STRENGTH).orElse(0) * inAPoint;
    }

    /** The largest count that rounds to the greatest strength. */
    private static int most(int inAPoint) {
        return MOST_STRENGTH * inAPoint + (inAPoint - 1) / 2;
    }

    private static int rounded(int count, int inAPoint) {
        return (count + inAPoint / 2) / inAPoint;
    }

    private static int stars(Force force) {
        return switch (force.echelon()) {
            case ARMY -> 4;
            case CORPS -> 3;
            case DIVISION -> 2;
        };
    }

    private static List<Integer> ratings(YamlValue ratings) {
        return ratings.items().stream()
                .flatMap(rating -> rating.whole(0, 4).stream())
                .toList();
    }

    /** The file gives the least strength for each level. Below the lowest that it gives, a brigade is C. */
    private static List<Integer> fireLevels(YamlValue field, int strength) {
        NavigableMap<Integer, Integer> byLeast = new TreeMap<>();
        for (YamlValue entry : field.entries()) {
            Optional<Integer> level = FireLevel.parse(entry.key()).filter(points -> points <= 3 * FireLevel.A);
            if (level.isEmpty()) {
                entry.reject(FileProblems.quoted(entry.key()) + " is not a fire level, from C to AAA");
            }
            entry.whole(1, MOST_STRENGTH).ifPresent(least -> {
                if (byLeast.put(least, level.orElse(FireLevel.C)) != null) {
                    entry.reject("two fire levels start at " + least);
                }
            });
        }
        if (!byLeast.values().stream().sorted().toList().equals(List.copyOf(byLeast.values()))) {
            field.reject("a higher fire level must need more strength");
        }
        return byLeast.isEmpty()
                ? List.of()
                : IntStream.rangeClosed(1, strength)
                        .mapToObj(left -> Optional.ofNullable(byLeast.floorEntry(left))
                                .map(Map.Entry::getValue)
                                .orElse(FireLevel.C))
                        .toList();
    }
}
