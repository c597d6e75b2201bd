package vedette.ui.shell;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import vedette.ui.control.Controls;

/** The inside of the window: a menu bar, one screen, and any sheets laid over it. */
public final class Shell extends BorderPane {
    private final StackPane layers = new StackPane();

    private final PlaybackSettings playback = new PlaybackSettings();

    public Shell() {
        getStyleClass().add("shell");
        layers.setMinSize(0, 0);
        setCenter(layers);
    }

    /** Replaces everything under the menu bar. No sheet, menu or tooltip outlives the screen that it belonged to. */
    public void show(Node screen) {
        for (Window window : List.copyOf(Window.getWindows())) {
            if (window instanceof PopupWindow popup) {
                popup.hide();
            }
        }
        screen.setDisable(false);
        layers.getChildren().setAll(screen);
        screen.requestFocus();
    }

    /** Opens a sheet at the side, and leaves the map in plain sight. */
    public void openAside(DialogPage sheet) {
        open(sheet);
        sheet.getParent().getStyleClass().add("aside");
    }

    public void open(DialogPage sheet) {
        StackPane scrim = Controls.styled(new StackPane(sheet), "scrim");
        scrim.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                sheet.close();
            }
        });
        // Disabling what lies beneath keeps the Tab key inside the sheet.
        layers.getChildren().forEach(layer -> layer.setDisable(true));
        layers.getChildren().add(scrim);
        sheet.opened(() -> takeAway(scrim));
    }

    /** Takes a sheet away without the player's closing it. */
    void withdraw(DialogPage sheet) {
        takeAway(sheet.getParent());
    }

    public boolean hasSheet() {
        return layers.getChildren().size() > 1;
    }

    public PlaybackSettings playback() {
        return playback;
    }

    /** Tells the player what went wrong. */
    public void report(Throwable failure) {
        open(ErrorMessages.sheet(failure).closedBy("Close"));
    }

    private void takeAway(Node scrim) {
        if (layers.getChildren().remove(scrim) && !layers.getChildren().isEmpty()) {
            Node top = layers.getChildren().get(layers.getChildren().size() - 1);
            top.setDisable(false);
            top.requestFocus();
        }
    }
}
