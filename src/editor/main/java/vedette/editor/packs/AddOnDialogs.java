package vedette.editor.packs;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.stage.FileChooser;
import vedette.api.BadInput;
import vedette.api.library.AddOns;
import vedette.api.library.Library;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.ErrorMessages;
import vedette.ui.shell.Shell;

/** The window's ways to pack, install and remove battles, and to see its plug-ins. */
public final class AddOnDialogs {
    private static final String BATTLES = "Installed battles";
    private static final String PLUG_INS = "Plug-ins";

    private final Library library;
    private final Shell shell;
    private final BackgroundTasks tasks;
    private final Consumer<Runnable> refresh;
    private boolean stale;

    /** {@code refresh} brings the list of battles up to date if it is on the screen, and then runs its argument. */
    public AddOnDialogs(Library library, Shell shell, BackgroundTasks tasks, Consumer<Runnable> refresh) {
        this.library = library;
        this.shell = shell;
        this.tasks = tasks;
        this.refresh = refresh;
    }

    /** It reads the file, so call it off the JavaFX thread. */
    public boolean isPack(Path file) {
        return library.addOns().filter(addOns -> addOns.isPack(file)).isPresent();
    }

    /** Installs a pack and says what came of it. {@code next} runs when the player has read that. */
    public void install(Path file, Runnable next) {
        tasks.await(
                "Installing " + file.getFileName(),
                () -> addOns().install(file),
                installed -> refresh.accept(() -> shell.open(
                        AddOnPages.installed(installed).closedBy("Close").then(next))),
                tooLateToStop -> refresh.accept(() -> {}),
                failure -> shell.open(
                        ErrorMessages.sheet(failure).closedBy("Close").then(next)));
    }

    /** Asks where to put a pack of scenario files that are saved, or of folders of them, and writes it. */
    public void pack(List<Path> scenarios, String name) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Pack the battle as");
        chooser.setInitialFileName(name + AddOns.PACK_ENDING);
        Optional.ofNullable(chooser.showSaveDialog(shell.getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(file -> tasks.await(
                        "Packing the battle",
                        () -> addOns().pack(scenarios, file),
                        battle -> shell.open(AddOnPages.packed(battle, file)
                                .offering("Install it here", () -> install(file, () -> {}))
                                .closedBy("Close")),
                        unwanted -> {},
                        shell::report));
    }

    /** Asks for scenario files, and packs them together. */
    public void packSeveral() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Choose the scenarios to pack");
        Optional.ofNullable(chooser.showOpenMultipleDialog(shell.getScene().getWindow()))
                .ifPresent(files -> pack(
                        files.stream().map(File::toPath).toList(),
                        files.get(0).getName().replaceFirst("\\..*", "")));
    }

    public void showBattles() {
        tasks.queue(
                () -> addOns().battles(),
                battles -> shell.open(AddOnPages.battles(battles, this::askToRemove)
                        .offering("Install a battle…", this::choosePack)
                        .closedBy("Close")
                        .then(this::refreshIfStale)));
    }

    public void showPlugIns() {
        shell.open(
                AddOnPages.plugIns(addOns().plugIns(), addOns().plugInFolder()).closedBy("Close"));
    }

    /** For the start screen: links to both lists, each saying if anything in it has a fault. */
    public Node links() {
        Hyperlink battles = Controls.link(BATTLES + "…", this::showBattles);
        Hyperlink plugIns = Controls.link(PLUG_INS + "…", this::showPlugIns);
        library.addOns().ifPresent(addOns -> {
            warn(
                    plugIns,
                    PLUG_INS,
                    addOns.plugIns().stream()
                            .filter(jar -> jar.fault().isPresent())
                            .count());
            tasks.queue(
                    addOns::battles,
                    all -> warn(
                            battles,
                            BATTLES,
                            all.stream()
                                    .filter(battle -> !battle.faults().isEmpty())
                                    .count()));
        });
        return Controls.row("resume-head", battles, plugIns);
    }

    private static void warn(Hyperlink link, String title, long faulty) {
        if (faulty > 0) {
            link.setText(title + " (" + faulty + " with a fault)…");
        }
    }

    /** A new start screen would take the list's sheet away with the old, so it waits until that is closed. */
    private void refreshIfStale() {
        if (stale) {
            stale = false;
            refresh.accept(() -> {});
        }
    }

    private void choosePack() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Install a battle");
        Optional.ofNullable(chooser.showOpenDialog(shell.getScene().getWindow()))
                .ifPresent(file -> install(file.toPath(), () -> {}));
    }

    private void askToRemove(AddOns.Battle battle, Runnable gone) {
        shell.open(DialogPage.saying(
                        "Remove " + battle.title() + "?",
                        "Games that have begun can still be played. To begin another, you will need the pack's file again.")
                .offering(
                        "Remove",
                        () -> tasks.queue(
                                () -> {
                                    addOns().remove(battle.id());
                                    return battle;
                                },
                                removed -> {
                                    stale = true;
                                    gone.run();
                                }))
                .closedBy("Keep it"));
    }

    private AddOns addOns() {
        return library.addOns().orElseThrow(() -> new BadInput("This window has no folder for battles or plug-ins."));
    }
}
