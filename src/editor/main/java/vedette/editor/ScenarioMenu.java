package vedette.editor;

import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftTree;
import vedette.ui.control.Controls;

/** The title of the scenario that is shown, with the way to the battle's others. */
final class ScenarioMenu extends MenuButton {

    private final EditorModel work;

    ScenarioMenu(EditorModel work, Runnable added) {
        this.work = work;
        setId("editor-scenarios");
        setMinWidth(0);
        setMnemonicParsing(false);
        getStyleClass().add("editor-title");
        work.follow(this, draft -> {
            setText(draft.text(BattleDraft.SCENARIO.at("title")));
            getItems().clear();
            draft.others().forEach((key, other) -> {
                MenuItem item = Controls.item(
                        other.scenario().text("title")
                                + (other.sharesAll() ? "" : " (follows changes; open its file to edit it)"),
                        () -> work.show(key));
                item.setMnemonicParsing(false);
                item.setDisable(!other.sharesAll());
                getItems().add(item);
            });
            getItems().add(Controls.item("Add a scenario, as a copy of this one", () -> {
                add();
                added.run();
            }));
        });
    }

    private void add() {
        work.change(draft -> {
            String key = "+" + (draft.others().size() + 1);
            DraftTree scenario = draft.get(BattleDraft.SCENARIO);
            DraftTree copy = scenario.with(
                    "title", scenario.text("title") + " " + (draft.others().size() + 2));
            return draft.withOther(key, new BattleDraft.Other(copy, BattleDraft.ALL_PARTS))
                    .showing(key);
        });
    }
}
