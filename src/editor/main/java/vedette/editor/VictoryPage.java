package vedette.editor;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.api.authoring.DraftTree;

/** What scores, and what the net score means. */
final class VictoryPage {
    static final DraftPath VICTORY = BattleDraft.SCENARIO.at("victory");
    static final DraftPath OBJECTIVES = VICTORY.at("objectives");

    private VictoryPage() {}

    static EditorPage of(EditorModel work) {
        Parent page = EditorLayouts.page(
                EditorLayouts.section(
                        "Objectives",
                        "Each scores for the side that last had a unit on it. The computer fights for them.",
                        EditorLayouts.cards(
                                work,
                                OBJECTIVES,
                                "objective",
                                0,
                                draft -> DraftTree.of("points", "5"),
                                objective -> objective(work, objective))),
                EditorLayouts.section(
                        "Losses",
                        "Points may be written 2, 1.5 or 1/3, or for each side that scores them: union = 1, confederate = 2.",
                        EditorLayouts.line(
                                ValueField.typed(
                                                work,
                                                VICTORY.at("casualty"),
                                                "An enemy strength point",
                                                ValueNotation.BY_SIDE)
                                        .hinting("0"),
                                ValueField.typed(
                                                work,
                                                VICTORY.at("wrecked-brigade"),
                                                "A wrecked brigade",
                                                ValueNotation.BY_SIDE)
                                        .hinting("0"),
                                ValueField.typed(
                                                work,
                                                VICTORY.at("wrecked-division"),
                                                "A wrecked division",
                                                ValueNotation.BY_SIDE)
                                        .hinting("0"))),
                EditorLayouts.section(
                        "Results",
                        "From the first side's best down. The last has no least score.",
                        EditorLayouts.cards(
                                work,
                                VICTORY.at("results"),
                                "result",
                                1,
                                draft -> DraftTree.of("title", "Minor victory"),
                                result -> List.of(
                                        ValueField.text(work, result.at("at-least"), "Net, at least")
                                                .sized("narrow"),
                                        ValueField.text(work, result.at("title"), "Title")
                                                .sized("wide"),
                                        ValueField.choice(
                                                work, result.at("winner"), "Winner", "a draw", DraftArmies::sides)))));
        return () -> page;
    }

    private static List<Node> objective(EditorModel work, DraftPath objective) {
        return List.of(
                ValueField.hex(work, objective.at("hex"), "Hex or place").sized("wide"),
                ValueField.typed(work, objective.at("points"), "Points", ValueNotation.BY_SIDE),
                ValueField.choice(work, objective.at("side"), "Scores for", "either side", DraftArmies::sides),
                ValueField.choice(work, objective.at("holder"), "Held at the start by", "nobody", DraftArmies::sides),
                ValueField.text(work, objective.at("name"), "Name").hinting("the place's"));
    }
}
