package vedette.api.scenario;

import java.util.List;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.map.Hex;

/**
 * How a scenario is won. Rulebook: Victory.
 *
 * @param perCasualty VP for each enemy strength point killed, wounded or taken
 * @param grades from the highest net score down; the net is the first side's VP less the best of the others'
 */
public record Victory(
        List<Objective> objectives,
        Fraction perCasualty,
        Fraction perWreckedBrigade,
        Fraction perWreckedDivision,
        List<Grade> grades) {
    public Victory {
        objectives = List.copyOf(objectives);
        grades = List.copyOf(grades);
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
     */
    public record Objective(String name, Hex hex, Fraction points, String holder) {}

    /**
     * A result. The last grade takes every score that is left.
     *
     * @param winner a side, or empty for a draw
     */
    public record Grade(Fraction atLeast, String title, String winner) {}
}
