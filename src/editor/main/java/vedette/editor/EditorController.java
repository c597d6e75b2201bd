package vedette.editor;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.FileChooser;
import vedette.api.Names;
import vedette.api.authoring.BattleAuthoring;
import vedette.api.authoring.BattleDraft;
import vedette.api.authoring.DraftCheck;
import vedette.api.authoring.DraftTree;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;
import vedette.api.authoring.OpenBattle;
import vedette.api.library.Library;
import vedette.api.map.BattleMap;
import vedette.editor.imports.ImportFlow;
import vedette.editor.packs.AddOnDialogs;
import vedette.ui.BattleEditor;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** The window's ways into and out of the editor, and all else in the Battles menu. */
public final class EditorController implements BattleEditor {

    private record Checked(OpenBattle openBattle, DraftCheck lastCheck) {}

    private record Open(EditorModel work, SaveActions saveActions, EditorScreen screen) {}

    private final BattleAuthoring authoring;
    private final Library library;
    private final Shell shell;
    private final BackgroundTasks tasks;
    private final Doors doors;
    private final AddOnDialogs addOns;
    private final ObjectProperty<Optional<Open>> open = new SimpleObjectProperty<>(Optional.empty());

    private EditorController(
            BattleAuthoring authoring, Library library, Shell shell, BackgroundTasks tasks, Doors doors) {
        this.authoring = authoring;
        this.library = library;
        this.shell = shell;
        this.tasks = tasks;
        this.doors = doors;
        addOns = new AddOnDialogs(library, shell, tasks, next -> {
            if (shell.lookup("#start") == null) {
                next.run();
            } else {
                doors.showStart(next);
            }
        });
    }

    public static Factory factory(BattleAuthoring authoring) {
        return (library, shell, tasks, doors) -> new EditorController(authoring, library, shell, tasks, doors);
    }

    @Override
    public Menu menu() {
        return new Menu(
                "_Battles",
                null,
                Controls.item("Make a battle…", this::offer),
                Controls.item("Import a map or armies…", this::chooseImport),
                Controls.item(
                        "Import armies from the clipboard", () -> importing().paste()),
                new SeparatorMenuItem(),
                whileEditing("Save the battle", now -> now.saveActions().save(() -> {})),
                whileEditing("Save the battle as…", now -> now.saveActions().saveAs(() -> {})),
                whileEditing(
                        "Use another map or order of battle…",
                        now -> choose("Choose a map or an order of battle", this::adopt)),
                whileEditing("Pack it into one file…", this::pack),
                new SeparatorMenuItem(),
                Controls.item("Pack several scenarios…", addOns::packSeveral),
                Controls.item("Installed battles…", addOns::showBattles),
                Controls.item("Plug-ins…", addOns::showPlugIns));
    }

    @Override
    public Node links() {
        Hyperlink make = Controls.link("Make a battle…", this::offer);
        make.setId("make-a-battle");
        tasks.queue(
                authoring::unsaved,
                unsaved ->
                        make.setText(unsaved.isEmpty() ? "Make a battle…" : "Make a battle, or recover unsaved work…"));
        return Controls.row("resume-head", make, addOns.links());
    }

    @Override
    public Optional<Consumer<Runnable>> opener(Path file) {
        if (addOns.isPack(file)) {
            return Optional.of(next -> addOns.install(file, next));
        }
        if (file.toString().matches("(?is).*\\.(png|jpe?g|gif|bmp|tiff?)")) {
            return Optional.of(next -> open.get()
                    .ifPresentOrElse(
                            now -> lay(now, file), () -> begin(authoring::create, false, now -> lay(now, file))));
        }
        if (ImportFlow.takes(file)) {
            return Optional.of(next -> importing().start(ImportRequest.of(List.of(file))));
        }
        return authoring.edits(file) ? Optional.of(next -> edit(file)) : Optional.empty();
    }

    @Override
    public boolean isOpen() {
        return open.get().isPresent();
    }

    @Override
    public void resume() {
        open.get().ifPresent(now -> doors.showEditor(now.screen()));
    }

    @Override
    public void leave(Runnable next) {
        open.get()
                .ifPresentOrElse(
                        now -> now.saveActions().beforeLeaving(() -> {
                            close(now);
                            next.run();
                        }),
                        next);
    }

    @Override
    public void abandon() {
        open.get().ifPresent(now -> {
            if (now.work().unsaved().getValue()) {
                now.work().suspend();
            } else {
                now.work().close();
            }
        });
    }

    void create() {
        begin(authoring::create, false, now -> {});
    }

    void copy(String scenario) {
        begin(() -> authoring.copy(scenario), false, now -> {});
    }

    void edit(Path file) {
        begin(() -> authoring.open(file), false, now -> {});
    }

    void recover(BattleAuthoring.Unsaved unsaved) {
        begin(() -> authoring.recover(unsaved), true, now -> {});
    }

    void discard(BattleAuthoring.Unsaved unsaved) {
        shell.open(DialogPage.saying("Discard " + unsaved.title() + "?", "It cannot be brought back.")
                .offering("Discard", () -> tasks.queue(() -> authoring.discard(unsaved)))
                .closedBy("Keep it"));
    }

    void chooseFile() {
        choose("Open a scenario, a map or an order of battle", this::edit);
    }

    void chooseImport() {
        importing().start();
    }

    private ImportFlow importing() {
        return new ImportFlow(
                authoring.imports(),
                shell,
                tasks,
                imported -> open.get()
                        .ifPresentOrElse(
                                now -> take(now, imported),
                                () -> begin(authoring::create, false, now -> take(now, imported))));
    }

    /** A map takes the place of the battle's, and armies join those that it has. */
    private void take(Open now, Imported imported) {
        OpenBattle battle = now.work().openBattle;
        boolean isMap = imported.kind() == Imported.Kind.MAP;
        tasks.<UnaryOperator<BattleDraft>>await(
                "Reading " + imported.source().getFileName(),
                () -> {
                    if (isMap) {
                        BattleMap map = battle.map(imported);
                        return draft -> draft.with(map);
                    }
                    DraftTree armies = battle.outline(imported);
                    return draft -> ArmyMerge.into(draft, armies);
                },
                change -> {
                    resume();
                    now.work().change(change);
                    now.screen().turnTo(isMap ? EditorTab.MAP : EditorTab.ARMIES);
                },
                unwanted -> {},
                shell::report);
    }

    private void offer() {
        tasks.queue(
                () -> new OpenBattleDialog(authoring.unsaved(), authoring.recent(), library.scenarios()),
                beginnings -> shell.open(beginnings.sheet(this)));
    }

    /** The work in hand is closed only once the new has opened. */
    private void begin(Supplier<OpenBattle> opening, boolean recovered, Consumer<Open> then) {
        Runnable go = () -> tasks.await(
                "Opening the battle",
                () -> {
                    OpenBattle openBattle = opening.get();
                    return new Checked(openBattle, openBattle.check(openBattle.opened()));
                },
                checked -> {
                    open.get().ifPresent(this::close);
                    EditorModel work = new EditorModel(
                            checked.openBattle(), checked.lastCheck(), recovered, library, shell, tasks);
                    SaveActions saveActions = new SaveActions(work);
                    Open now = new Open(
                            work,
                            saveActions,
                            new EditorScreen(work, authoring, () -> saveActions.save(() -> {}), this::trial));
                    open.set(Optional.of(now));
                    resume();
                    then.accept(now);
                },
                unwanted -> tasks.queue(recovered ? () -> {} : unwanted.openBattle()::close),
                shell::report);
        open.get().ifPresentOrElse(now -> now.saveActions().beforeLeaving(go), go);
    }

    private void close(Open now) {
        now.work().close();
        open.set(Optional.empty());
    }

    private void lay(Open now, Path picture) {
        resume();
        now.screen().lay(picture);
    }

    private void adopt(Path file) {
        open.get().ifPresent(now -> {
            BattleDraft draft = now.work().draft();
            tasks.await(
                    "Reading " + file.getFileName(),
                    () -> now.work().openBattle.with(draft, file),
                    next -> {
                        resume();
                        now.work().change(any -> next);
                    },
                    unwanted -> {},
                    shell::report);
        });
    }

    /** Every scenario goes into the pack, so one with a fault is brought into view first. */
    private void pack(Open now) {
        now.work()
                .showFaultyScenario(() -> whenSound(
                        now,
                        draft -> tasks.queue(
                                () -> now.work().openBattle.stage(draft),
                                staged -> addOns.pack(staged, draft.showing("").id()))));
    }

    private void trial() {
        open.get()
                .ifPresent(now -> whenSound(
                        now,
                        draft -> doors.playTrial(() -> now.work().openBattle.trial(draft))));
    }

    private void whenSound(Open now, Consumer<BattleDraft> action) {
        BattleDraft draft = now.work().draft();
        now.work().check(check -> {
            if (check.faults().isEmpty()) {
                action.accept(draft);
            } else {
                showUnplayable(now, check.faults());
            }
        });
    }

    private void showUnplayable(Open now, List<DraftCheck.Fault> faults) {
        String things = Names.counted(faults.size(), "thing", "things");
        shell.open(DialogPage.saying(
                        "The battle cannot be played yet",
                        "The list at the foot of the editor has " + things + " to fix.")
                .offering("Close", () -> {})
                .confirming("Go to the first", () -> {
                    resume();
                    now.screen().reveal(faults.get(0).spot());
                }));
    }

    private MenuItem whileEditing(String text, Consumer<Open> action) {
        MenuItem item = Controls.item(text, () -> open.get().ifPresent(action));
        item.disableProperty().bind(open.map(Optional::isEmpty));
        return item;
    }

    private void choose(String title, Consumer<Path> chosen) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        Optional.ofNullable(chooser.showOpenDialog(shell.getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(chosen);
    }
}
