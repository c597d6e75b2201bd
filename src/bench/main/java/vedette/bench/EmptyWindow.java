package vedette.bench;

import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** The least that a JavaFX program does, in the colour by which the start screen is known. */
public final class EmptyWindow {
    static final String COLOUR = "#e9e3d3";

    private EmptyWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Group(), 1600, 1000, Color.web(COLOUR)));
            stage.show();
        });
    }
}
