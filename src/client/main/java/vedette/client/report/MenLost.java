package vedette.client.report;

import java.util.function.Predicate;
import vedette.api.army.Arm;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;

/** The casualties on a view's rosters, in men. */
public record MenLost(Scenario scenario, SeatView view) {
    private static final int MEN_TO_A_POINT = 100;

    /** The gunners, drivers and horse-holders who go with three guns. */
    private static final int MEN_TO_A_GUN_POINT = 60;

    public int bySide(String side) {
        return by(id -> scenario.armies().force(id).orElseThrow().side().equals(side));
    }

    /** With those of the forces under it. */
    public int byForce(String force) {
        return by(id -> scenario.armies().isWithin(id, force));
    }

    private int by(Predicate<String> force) {
        return view.rosters().stream()
                .flatMap(sheet -> sheet.sections().stream())
                .filter(section -> force.test(section.force()))
                .flatMap(section -> section.rows().stream())
                .mapToInt(row -> row.casualties() * (row.arm() == Arm.ARTILLERY ? MEN_TO_A_GUN_POINT : MEN_TO_A_POINT))
                .sum();
    }
}
