package vedette.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Timetable;
import vedette.api.scenario.Victory;
import vedette.api.view.Result;
import vedette.api.view.Score;
import vedette.api.view.SeatView;

/**
 * How a seat stands, by the points that it knows of. Scripts rely on these names, as the keys of {@code victory}.
 *
 * @param levels the results, from the first side's best down
 * @param net the first side's points, less the best of the others'
 * @param ifEndedNow the title of a result; empty if the scenario grades none
 * @param turn counted from 1
 * @param turnsLeft with this one; 0 when the game is over
 */
public record Standing(List<Level> levels, Fraction net, String ifEndedNow, int turn, int turns, int turnsLeft) {
    /**
     * One rung of the ladder of results.
     *
     * @param atLeast the net that it needs; none for the last
     * @param needs the same in words
     */
    public record Level(String title, String winner, Optional<Fraction> atLeast, String needs) {}

    public static Standing of(Scenario scenario, SeatView view) {
        Timetable timetable = scenario.timetable();
        int past = (int) Stream.iterate(timetable.start(), view.clock()::isAfter, timetable::after)
                .count();
        Fraction net = net(scenario, view.score());
        return new Standing(
                levels(scenario),
                net,
                view.result()
                        .map(Result::title)
                        .or(() -> scenario.victory().grade(net).map(Victory.Grade::title))
                        .orElse(""),
                Math.min(past + 1, timetable.turns()),
                timetable.turns(),
                view.over() ? 0 : timetable.turns() - past);
    }

    public static Fraction net(Scenario scenario, Score score) {
        return Victory.net(
                scenario.sides().stream().map(side -> score.total(side.id())).toList());
    }

    /** "Union leads by 12", or "The score is level". */
    public static String lead(Scenario scenario, Fraction net) {
        if (net.isZero()) {
            return "The score is level";
        }
        return net.exceeds(Fraction.ZERO)
                ? first(scenario) + " leads by " + net
                : second(scenario) + " leads by " + net.times(-1);
    }

    /** Whether the score decides between several results. */
    public boolean isGraded() {
        return levels.size() > 1;
    }

    private static List<Level> levels(Scenario scenario) {
        List<Victory.Grade> grades = scenario.victory().grades();
        List<Level> levels = new ArrayList<>();
        Optional<Fraction> below = Optional.empty();
        for (Victory.Grade grade : grades) {
            Optional<Fraction> least = Optional.of(grade.atLeast()).filter(any -> levels.size() < grades.size() - 1);
            levels.add(new Level(grade.title(), grade.winner(), least, needs(scenario, least, below)));
            below = least;
        }
        return levels;
    }

    private static String needs(Scenario scenario, Optional<Fraction> least, Optional<Fraction> below) {
        if (least.filter(net -> net.exceeds(Fraction.ZERO)).isPresent()) {
            return lead(scenario, least.get())
                    + below.map(most -> ", up to but not " + most).orElse(" or more");
        }
        if (below.filter(net -> !net.exceeds(Fraction.ZERO)).isPresent()) {
            return second(scenario)
                    + (below.get().isZero()
                            ? " leads"
                            : " leads by more than " + below.get().times(-1))
                    + least.map(net -> ", up to " + net.times(-1)).orElse("");
        }
        String ahead = first(scenario) + " leads"
                + below.map(most -> " by less than " + most).orElse("");
        return ahead
                + least.map(net -> net.isZero() ? ", or is level" : ", or trails by up to " + net.times(-1))
                        .orElse(", or trails");
    }

    private static String first(Scenario scenario) {
        return scenario.sides().get(0).name();
    }

    private static String second(Scenario scenario) {
        return scenario.sides().size() == 2 ? scenario.sides().get(1).name() : "Another side";
    }
}
