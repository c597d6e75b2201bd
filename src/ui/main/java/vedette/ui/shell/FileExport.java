package vedette.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.stage.FileChooser;

/** Asks where a file should go, has it written off the JavaFX thread, and says that it was. */
public record FileExport(Shell shell, BackgroundTasks tasks) {
    public void ask(String title, String stem, String ending, Consumer<Path> write) {
        askNoting(title, stem, ending, file -> {
            write.accept(file);
            return "";
        });
    }

    /** The same, where the writing has something to add about the file. */
    public void askNoting(String title, String stem, String ending, Function<Path, String> write) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(stem.replaceAll("[^A-Za-z0-9-]", "_") + "." + ending);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(ending.toUpperCase(Locale.ROOT), "*." + ending));
        Optional.ofNullable(chooser.showSaveDialog(shell.getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(file -> tasks.queue(
                        () -> write.apply(file),
                        note -> shell.open(DialogPage.saying("Exported", ("It is in " + file + ". " + note).strip())
                                .closedBy("Close"))));
    }
}
