package vedette.ui.editor;

import java.util.List;
import javafx.scene.Parent;
import vedette.api.session.Blueprint;
import vedette.api.session.Outline;
import vedette.api.session.Spot;

/** What scores, and what the net score means. */
final class VictoryPage {
    static final Spot VICTORY = Blueprint.SCENARIO.at("victory");
    static final Spot OBJECTIVES = VICTORY.at("objectives");

    private VictoryPage() {}

    static Page of(Work work) {
        Parent page = Layouts.page(
                Layouts.section(
                        "Objectives",
                        "Each scores for the side that last had a unit on it. The computer fights for them.",
                        Layouts.cards(
                                work,
                                OBJECTIVES,
                                "objective",
                                0,
                                draft -> Outline.of("points", "5"),
                                objective -> List.of(
                                        Entry.hex(work, objective.at("hex"), "Hex or place")
                                                .sized("wide"),
                                        Entry.text(work, objective.at("points"), "Points")
                                                .sized("narrow"),
                                        Entry.choice(
                                                work,
                                                objective.at("holder"),
                                                "Held at the start by",
                                                "nobody",
                                                Muster::sides),
                                        Entry.text(work, objective.at("name"), "Name")
                                                .hinting("the place's")))),
                Layouts.section(
                        "Losses",
                        "Points may be written 2, 1.5 or 1/3.",
                        Layouts.line(
                                Entry.text(work, VICTORY.at("casualty"), "An enemy strength point")
                                        .hinting("0"),
                                Entry.text(work, VICTORY.at("wrecked-brigade"), "A wrecked brigade")
                                        .hinting("0"),
                                Entry.text(work, VICTORY.at("wrecked-division"), "A wrecked division")
                                        .hinting("0"))),
                Layouts.section(
                        "Results",
                        "From the first side's best down. The last has no least score.",
                        Layouts.cards(
                                work,
                                VICTORY.at("results"),
                                "result",
                                1,
                                draft -> Outline.of("title", "Minor victory"),
                                result -> List.of(
                                        Entry.text(work, result.at("at-least"), "Net, at least")
                                                .sized("narrow"),
                                        Entry.text(work, result.at("title"), "Title")
                                                .sized("wide"),
                                        Entry.choice(work, result.at("winner"), "Winner", "a draw", Muster::sides)))));
        return () -> page;
    }
}
