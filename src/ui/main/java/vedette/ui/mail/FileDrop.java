package vedette.ui.mail;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Lets files be dropped anywhere on the window. */
public final class FileDrop {
    private FileDrop() {}

    /** Hands the dropped files over in the order of their names, which for turn files is the order of sending. */
    public static void accept(Node window, Consumer<List<Path>> open) {
        window.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (bringsFiles(event)) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        window.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            if (bringsFiles(event)) {
                List<Path> files = event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .sorted()
                        .toList();
                event.setDropCompleted(true);
                Platform.runLater(() -> open.accept(files));
            }
        });
    }

    /** A file that is being dragged out of this very window is on its way elsewhere. */
    private static boolean bringsFiles(DragEvent event) {
        return event.getGestureSource() == null && event.getDragboard().hasFiles();
    }
}
