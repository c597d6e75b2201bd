package vedette.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import vedette.api.session.Games;
import vedette.api.session.Library;

/** The way into the screens. */
public final class Desktop {
    private Desktop() {}

    /** Opens the window, on a game if a file is given, and returns when the player has closed it. */
    public static void launch(Library library, Games games, Optional<Path> file) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.startup(() -> Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
                mount(stage, library, games, file);
            } catch (RuntimeException failure) {
                closed.completeExceptionally(failure);
            }
        }));
        try {
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    /** Shows the same screens on a stage of a toolkit that is already running. Call it on the JavaFX thread. */
    public static void mount(Stage stage, Library library, Games games, Optional<Path> file) {
        stage.setTitle("Vedette");
        stage.show();
    }
}
