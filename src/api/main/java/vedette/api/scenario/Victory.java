package vedette.api.scenario;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.map.Hex;

/**
 * How a scenario is won. Rulebook: Victory.
 *
 * @param perCasualty VP for each enemy strength point killed, wounded or taken
 * @param grades from the highest net score down; the net is the first side's VP less the best of the others'
 * @param bySide what losses are worth to each side that does not score them at the usual rates
 */
public record Victory(
        List<Objective> objectives,
        Fraction perCasualty,
        Fraction perWreckedBrigade,
        Fraction perWreckedDivision,
        List<Grade> grades,
        Map<String, Rates> bySide) {

    /** What a side scores for the enemy's losses. */
    public record Rates(Fraction casualty, Fraction wreckedBrigade, Fraction wreckedDivision) {}

    public Victory {
        objectives = List.copyOf(objectives);
        grades = List.copyOf(grades);
        bySide = Map.copyOf(bySide);
    }

    /** One in which every side scores alike. */
    public Victory(
            List<Objective> objectives,
            Fraction perCasualty,
            Fraction perWreckedBrigade,
            Fraction perWreckedDivision,
            List<Grade> grades) {
        this(objectives, perCasualty, perWreckedBrigade, perWreckedDivision, grades, Map.of());
    }

    public Rates rates(String side) {
        return bySide.getOrDefault(side, new Rates(perCasualty, perWreckedBrigade, perWreckedDivision));
    }

    /** The result of a net score; empty if the scenario grades none. */
    public Optional<Grade> grade(Fraction net) {
        return grades.stream()
                .filter(grade -> !grade.atLeast().exceeds(net))
                .findFirst()
                .or(() -> grades.stream().reduce((higher, lower) -> lower));
    }

    /** The first side's points, less the best of the others'. */
    public static Fraction net(List<Fraction> bySide) {
        return bySide.get(0).minus(bySide.stream().skip(1).reduce(Fraction::max).orElse(Fraction.ZERO));
    }

    /**
     * Ground that scores for the side that last had a unit on it.
     *
     * @param holder the side that holds it at the start, or empty
     * @param points the most that it is worth to any side
     * @param bySide its worth to each side, where they differ
     */
    public record Objective(String name, Hex hex, Fraction points, String holder, Map<String, Fraction> bySide) {

        public Objective {
            bySide = Collections.unmodifiableMap(new LinkedHashMap<>(bySide));
        }

        /** One that is worth the same to every side. */
        public Objective(String name, Hex hex, Fraction points, String holder) {
            this(name, hex, points, holder, Map.of());
        }

        public Fraction pointsFor(String side) {
            return bySide.getOrDefault(side, points);
        }

        /** "5", or each side's points in the scenario's order: "0 : 5". */
        public String worth() {
            return bySide.isEmpty()
                    ? points.toString()
                    : bySide.values().stream().map(Fraction::toString).collect(Collectors.joining(" : "));
        }
    }

    /**
     * A result. The last grade takes every score that is left.
     *
     * @param winner a side, or empty for a draw
     */
    public record Grade(Fraction atLeast, String title, String winner) {}
}
