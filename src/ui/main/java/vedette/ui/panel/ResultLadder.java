package vedette.ui.panel;

import javafx.scene.layout.VBox;
import vedette.api.scenario.Scenario;
import vedette.api.view.SeatView;
import vedette.client.Standing;
import vedette.ui.control.Controls;

/** The results that a battle can have, what each needs, and which the seat stands on. */
public final class ResultLadder extends VBox {
    public ResultLadder(Scenario scenario, SeatView view) {
        Standing standing = Standing.of(scenario, view);
        getStyleClass().add("ladder");
        Controls.present(this, standing.isGraded());
        String time = view.over()
                ? ""
                : " Turn " + standing.turn() + " of " + standing.turns() + "; the battle ends at "
                        + scenario.timetable().stamp(scenario.timetable().end()) + ".";
        getChildren()
                .add(Controls.paragraph(
                        Standing.lead(scenario, standing.net()) + (view.over() ? "." : ", as far as you know.") + time,
                        "ladder-lead"));
        for (Standing.Level level : standing.levels()) {
            boolean reached = level.title().equals(standing.ifEndedNow());
            VBox rung = Controls.column(
                    "rung",
                    Controls.paragraph(
                            (reached ? "→ " : "")
                                    + level.title()
                                    + (reached && !view.over() ? ", if it ended now" : ""),
                            "strong"),
                    Controls.paragraph(level.needs(), "muted"));
            Controls.state(rung, "reached", reached);
            getChildren().add(rung);
        }
    }
}
