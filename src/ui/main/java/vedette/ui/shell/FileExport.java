package vedette.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.FileChooser;

/** Asks where a file should go, has it written off the JavaFX thread, and says that it was. */
public record FileExport(Shell shell, BackgroundTasks tasks) {
    public void ask(String title, String stem, String ending, Consumer<Path> write) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(stem.replaceAll("[^A-Za-z0-9-]", "_") + "." + ending);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(ending.toUpperCase(Locale.ROOT), "*." + ending));
        Optional.ofNullable(chooser.showSaveDialog(shell.getScene().getWindow()))
                .map(File::toPath)
                .ifPresent(file -> tasks.queue(
                        () -> {
                            write.accept(file);
                            return file;
                        },
                        written -> shell.open(DialogPage.saying("Exported", "It is in " + written + ".")
                                .closedBy("Close"))));
    }
}
