package vedette.editor.imports;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.input.Clipboard;
import javafx.stage.FileChooser;
import vedette.api.Names;
import vedette.api.authoring.ImportRequest;
import vedette.api.authoring.Imported;
import vedette.api.authoring.Imports;
import vedette.ui.shell.BackgroundTasks;
import vedette.ui.shell.Shell;

/**
 * Imports files in the window: asks for them, and shows what was understood, to be corrected before it is used.
 *
 * @param taken is given the result
 */
public record ImportFlow(Imports imports, Shell shell, BackgroundTasks tasks, Consumer<Imported> taken) {

    private static final List<String> ENDINGS = List.of(
            "*.tmx", "*.tmj", "*.json", "*.vmod", "*.csv", "*.tsv", "*.txt", "*.xlsx", "*.ods", "*.html", "*.htm");

    /** Whether a file's name is that of another program's map or table. */
    public static boolean takes(Path file) {
        return file.toString().matches("(?is).*\\.(tm[xj]|vmod|[ct]sv|xlsx?|ods|html?)");
    }

    /** Asks for a map, or for the files of some armies, and imports them. */
    public void start() {
        Optional.ofNullable(chooser("Import a map, or armies")
                        .showOpenMultipleDialog(shell.getScene().getWindow()))
                .ifPresent(files ->
                        start(ImportRequest.of(files.stream().map(File::toPath).toList())));
    }

    /** Asks for the file of a chart, and imports it. */
    public void startTable(String id) {
        Optional.ofNullable(chooser("Import a chart")
                        .showOpenDialog(shell.getScene().getWindow()))
                .ifPresent(
                        file -> start(ImportRequest.of(List.of(file.toPath())).asTable(id)));
    }

    public void start(ImportRequest request) {
        tasks.await(
                "Reading " + request.files().get(0).getFileName(),
                () -> imports.attempt(request),
                attempt -> shell.open(new ImportDialog(this, request, attempt).page()),
                unwanted -> {},
                shell::report);
    }

    /** The armies that have been copied from a web page or a spreadsheet. */
    public void paste() {
        paste(UnaryOperator.identity());
    }

    public void pasteTable(String id) {
        paste(request -> request.asTable(id));
    }

    private void paste(UnaryOperator<ImportRequest> asked) {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        // A page's own markup says which cells are merged, and its plain text does not.
        String text = Optional.ofNullable(clipboard.getHtml())
                .filter(html -> html.matches("(?is).*<t[rd][\\s>].*"))
                .orElse(Objects.requireNonNullElse(clipboard.getString(), ""));
        tasks.queue(() -> imports.scratchFile(text), file -> start(asked.apply(ImportRequest.of(List.of(file)))));
    }

    /** Asks where the result should go, and writes it there. */
    void saveAs(Imported imported) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Save the " + Names.words(imported.kind()));
        chooser.setInitialFileName(
                String.valueOf(imported.source().getFileName()).replaceFirst("\\.\\w+$", "")
                        + imported.kind().ending());
        Optional.ofNullable(chooser.showSaveDialog(shell.getScene().getWindow()))
                .ifPresent(file -> tasks.queue(() -> imports.save(imported, file.toPath())));
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Maps and tables", ENDINGS),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return chooser;
    }
}
