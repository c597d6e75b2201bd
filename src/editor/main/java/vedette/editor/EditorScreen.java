package vedette.editor;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import vedette.api.Names;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftPath;
import vedette.editor.map.MapEditor;
import vedette.ui.control.Controls;

/** The editor: a bar of pages and buttons, one page, and the list of faults. */
final class EditorScreen extends BorderPane {
    private final EditorModel work;
    private final BattleAuthoring authoring;
    private final MapEditor mapEditor;
    private final Map<EditorTab, EditorPage> pages = new EnumMap<>(EditorTab.class);
    private final ToggleGroup tabs = new ToggleGroup();
    private final Map<KeyCombination, Runnable> keys = new LinkedHashMap<>();

    EditorScreen(EditorModel work, BattleAuthoring authoring, Runnable save, Runnable trial) {
        this.work = work;
        this.authoring = authoring;
        setId("editor");
        mapEditor = new MapEditor(
                work.draft().map(),
                work.library.scans(),
                work.shell,
                work.tasks,
                edit -> work.change(edit.run(), draft -> Relabelling.following(draft, edit.map(), edit.move())));
        work.follow(mapEditor, draft -> mapEditor.show(draft.map()));
        setTop(bar(save, trial));
        setBottom(new FaultList(work, this::reveal));
        keys.put(KeyCombination.valueOf("Shortcut+Shift+Z"), work::redo);
        // A filter, so that Undo in an entry is the battle's and not the entry's own.
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> keys.forEach((chord, action) -> {
                    if (chord.match(event)) {
                        event.consume();
                        action.run();
                    }
                }));
        turnTo(work.openBattle.subject().equals(BattleDraft.ARMIES) ? EditorTab.ARMIES : EditorTab.MAP);
    }

    void reveal(DraftPath spot) {
        turnTo(EditorTab.of(spot));
        page(EditorTab.of(spot)).reveal(spot);
    }

    void lay(Path picture) {
        turnTo(EditorTab.MAP);
        mapEditor.lay(picture);
    }

    void turnTo(EditorTab tab) {
        tabs.selectToggle(tabs.getToggles().get(tab.ordinal()));
    }

    private Node bar(Runnable save, Runnable trial) {
        HBox bar = Controls.row("editor-bar", new ScenarioMenu(work, () -> reveal(BattleDraft.SCENARIO.at("title"))));
        for (EditorTab tab : EditorTab.values()) {
            ToggleButton button = Controls.styled(
                    Controls.toggle(tab.title, tabs, () -> setCenter(page(tab).node())), "editor-tab");
            button.setId("tab-" + Names.id(tab));
            button.setMinWidth(USE_PREF_SIZE);
            keys.put(KeyCombination.valueOf("Shortcut+" + (tab.ordinal() + 1)), () -> {
                turnTo(tab);
                button.requestFocus();
            });
            bar.getChildren().add(button);
        }
        Button undo = button("Undo", "Shortcut+Z", work::undo);
        Button redo = button("Redo", "Shortcut+Y", work::redo);
        Button saving = button("Save", "Shortcut+S", save);
        bar.getChildren()
                .addAll(
                        Controls.spring(),
                        undo,
                        redo,
                        saving,
                        Controls.styled(button("Trial game", "F5", trial), "gold"));
        work.follow(this, draft -> {
            undo.setDisable(!work.canUndo());
            redo.setDisable(!work.canRedo());
        });
        work.unsaved().subscribe(unsaved -> saving.setText(unsaved ? "Save •" : "Save"));
        return bar;
    }

    private Button button(String text, String chord, Runnable action) {
        KeyCombination combination = KeyCombination.valueOf(chord);
        keys.put(combination, action);
        Button button =
                Controls.explained(Controls.button(text, action), text + " (" + combination.getDisplayText() + ")");
        button.setId("editor-" + Names.fold(text));
        button.setFocusTraversable(false);
        return button;
    }

    private EditorPage page(EditorTab tab) {
        return pages.computeIfAbsent(tab, any -> switch (tab) {
            case MAP -> () -> mapEditor;
            case ARMIES -> new ArmiesPage(work);
            case SET_UP -> new SetUpPage(work);
            case SCENARIO -> ScenarioPage.of(work);
            case RULES -> new RulesPage(work);
            case VICTORY -> VictoryPage.of(work);
            case DETAILS -> DetailsPage.of(work);
            case TABLES -> new TablesPage(work, authoring);
        });
    }
}
