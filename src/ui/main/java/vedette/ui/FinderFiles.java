package vedette.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * On macOS a double-clicked file comes as an event, and not as an argument. JavaFX has no public way to hear it, and
 * AWT's needs AWT to own the application.
 */
final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler toolkit;
    private final Consumer<List<Path>> open;

    FinderFiles(Application.EventHandler toolkit, Consumer<List<Path>> open) {
        this.toolkit = toolkit;
        this.open = open;
    }

    /** Call it on the JavaFX thread. Files that came with the start are handed over at once. */
    static void sendTo(Consumer<List<Path>> open) {
        Application application = Application.GetApplication();
        application.setEventHandler(new FinderFiles(application.getEventHandler(), open));
    }

    @Override
    public void handleOpenFilesAction(Application application, long time, String[] files) {
        open.accept(Stream.of(files).map(Path::of).toList());
    }

    @Override
    public void handleQuitAction(Application application, long time) {
        toolkit.handleQuitAction(application, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return toolkit.handleThemeChanged(theme);
    }
}
