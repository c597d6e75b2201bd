package vedette.editor;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.stage.FileChooser;
import vedette.api.authoring.BattleDraft;
import vedette.ui.shell.DialogPage;

/** Saves the open battle, and asks before anything would be lost. */
final class SaveActions {
    private final EditorModel work;
    private Optional<Path> file;

    SaveActions(EditorModel work) {
        this.work = work;
        file = work.openBattle.file();
    }

    void save(Runnable afterwards) {
        file.ifPresentOrElse(known -> saveIn(known, afterwards), () -> saveAs(afterwards));
    }

    void saveAs(Runnable afterwards) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save the scenario. Its map and armies go beside it");
        // The file that is named takes the first scenario, whichever is shown.
        chooser.setInitialFileName(work.draft().showing("").id() + ".scenario.yaml");
        file.map(Path::getParent)
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        Optional.ofNullable(chooser.showSaveDialog(work.shell.getScene().getWindow()))
                .map(chosen -> chosen.getName().matches("(?is).*\\.(ya?ml|map)")
                        ? chosen
                        : new File(chosen + ".scenario.yaml"))
                .ifPresent(chosen -> saveIn(chosen.toPath(), afterwards));
    }

    /** Runs an action that will end the work, once the player has saved it or given it up. */
    void beforeLeaving(Runnable leave) {
        if (work.unsaved().getValue()) {
            work.shell.open(DialogPage.saying("Save the battle?", "It has changes that are in no file.")
                    .offering("Discard them", leave)
                    .offering("Cancel", () -> {})
                    .confirming("Save", () -> save(leave)));
        } else {
            leave.run();
        }
    }

    private void saveIn(Path target, Runnable afterwards) {
        BattleDraft draft = work.draft();
        Runnable write = () -> work.tasks.queue(
                () -> {
                    work.openBattle.save(draft, target);
                    return target;
                },
                written -> {
                    file = Optional.of(written);
                    work.savedAs(draft);
                    afterwards.run();
                },
                failure -> work.shell.open(DialogPage.saying(
                                "The battle could not be saved",
                                failure.getMessage() + "\n\nYour work is still here. Try Save as, in the Battles menu.")
                        .closedBy("Close")));
        work.tasks.queue(() -> work.openBattle.endangered(draft, target), endangered -> {
            if (endangered.isEmpty()) {
                write.run();
            } else {
                work.shell.open(DialogPage.saying(
                                "Replace what is there?",
                                "These files hold something that was not written here:\n\n"
                                        + endangered.stream()
                                                .map(Path::toString)
                                                .collect(Collectors.joining("\n")))
                        .offering("Replace", write)
                        .closedBy("Cancel"));
            }
        });
    }
}
