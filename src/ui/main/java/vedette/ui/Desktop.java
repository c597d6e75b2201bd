package vedette.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import vedette.api.hosting.JoinedGame;
import vedette.api.library.Library;
import vedette.ui.shell.ErrorMessages;
import vedette.ui.shell.RepeatGuard;
import vedette.ui.shell.Shell;

/** The way into the screens. */
public final class Desktop {
    private static final double WIDTH = 1600;
    private static final double HEIGHT = 1000;

    /** Room for the title bar, for when the window is not maximised. */
    private static final double FRAME = 40;

    private static final int SECONDS_TO_START = 5;
    private static final Color NIGHT = Color.web("#24272e");

    private Desktop() {}

    /**
     * Opens the window, on a game or a turn file if one is given, and returns when the player has closed it.
     *
     * @param homes gives the games and mail in a folder: {@code home}, or that of a further window
     */
    public static void launch(
            Supplier<Library> loading, Function<Path, PlayerServices> homes, Path home, Optional<Path> file) {
        run(loading, homes, home, window -> {
            file.ifPresent(window::open);
            // Only the packaged app is sent files, and only it is given this package.
            if (Stage.class.getModule().isExported("com.sun.glass.ui", Desktop.class.getModule())) {
                FinderFiles.sendTo(window::open);
            }
        });
    }

    /** The same, on a seat of a hosted game. */
    public static void launch(
            Supplier<Library> loading, Function<Path, PlayerServices> homes, Path home, JoinedGame game) {
        run(loading, homes, home, window -> window.sitAt(() -> game));
    }

    private static void run(
            Supplier<Library> loading, Function<Path, PlayerServices> homes, Path home, Consumer<MainWindow> first) {
        CompletableFuture<Library> library = CompletableFuture.supplyAsync(loading);

        CompletableFuture<CompletableFuture<Void>> shown = new CompletableFuture<>();
        Platform.startup(() -> {
            Platform.setImplicitExit(false);
            Stage stage = new Stage();
            try {
                shown.complete(show(stage, library.join(), homes, home, first));
                if (Boolean.getBoolean("vedette.closeAfterStart")) {
                    // The installer's build learns from this start which classes to lay out ready.
                    CompletableFuture.delayedExecutor(SECONDS_TO_START, TimeUnit.SECONDS, Platform::runLater)
                            .execute(stage::close);
                }
                Thread.setDefaultUncaughtExceptionHandler(
                        (thread, failure) -> Platform.runLater(() -> report(stage, failure)));
            } catch (RuntimeException | LinkageError failure) {
                shown.completeExceptionally(failure);
            }
        });
        try {
            shown.join().join();
        } finally {
            Platform.exit();
        }
    }

    /**
     * Shows the same screens on a stage of a toolkit that is already running. Call it on the JavaFX thread.
     *
     * @return completes when the stage has been closed, and its game with it, and any window that it opened
     */
    public static CompletableFuture<Void> mount(
            Stage stage, Library library, Function<Path, PlayerServices> homes, Path home, Optional<Path> file) {
        return show(stage, library, homes, home, window -> file.ifPresent(window::open));
    }

    static CompletableFuture<Void> show(
            Stage stage, Library library, Function<Path, PlayerServices> homes, Path home, Consumer<MainWindow> first) {
        if (stage.getScene() == null) {
            frame(stage);
        }
        Theme.dress(stage.getScene());
        MainWindow window = new MainWindow(stage, library, homes, home);
        stage.getScene().setRoot(window.shell());
        stage.getIcons()
                .add(new Image(
                        Objects.requireNonNull(Desktop.class.getResource("icon.png"))
                                .toExternalForm(),
                        true));
        RepeatGuard.watch(stage);
        CompletableFuture<CompletableFuture<Void>> hidden = new CompletableFuture<>();
        stage.setOnHidden(event -> hidden.complete(window.close()));
        window.appear(first);
        return hidden.thenCompose(closing -> closing);
    }

    private static void frame(Stage stage) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        double width = Math.min(WIDTH, room.getWidth());
        double height = Math.min(HEIGHT, room.getHeight() - FRAME);
        stage.setScene(new Scene(new Group(), width, height, NIGHT));
        insistOnSize(stage, width, height);
        stage.setTitle("Vedette");
        stage.setMinWidth(Math.min(1100, room.getWidth()));
        stage.setMinHeight(Math.min(640, room.getHeight()));
        stage.setMaximized(room.getWidth() <= WIDTH || room.getHeight() <= HEIGHT);
    }

    /** Under some window managers, such as Openbox, GTK forgets the size that a window was first given. */
    private static void insistOnSize(Stage stage, double width, double height) {
        PauseTransition settled = new PauseTransition(Duration.millis(200));
        settled.setOnFinished(event -> {
            if (!stage.isMaximized() && stage.getWidth() <= stage.getMinWidth()) {
                stage.setWidth(width);
                stage.setHeight(height);
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, shown -> settled.play());
    }

    /** One sheet at a time: a fault in layout would otherwise raise another on every frame. */
    private static void report(Stage stage, Throwable failure) {
        if (stage.getScene().getRoot() instanceof Shell shell && !shell.hasSheet()) {
            shell.report(failure);
        } else {
            ErrorMessages.log(failure);
        }
    }
}
