package vedette.ui.control;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.DirectoryChooser;
import vedette.api.BadInput;

/** An entry for a folder, which can be typed, pasted or chosen. */
public final class FolderField extends HBox {
    private final TextField path = new TextField();

    /** {@code entered} follows Enter, and a choice. */
    public FolderField(Runnable entered) {
        getStyleClass().add("row");
        path.setId("folder");
        path.setPromptText("A folder that every player can reach");
        path.setAccessibleText("The shared folder");
        path.setOnAction(event -> entered.run());
        setHgrow(path, Priority.ALWAYS);
        getChildren().addAll(path, Controls.button("Choose…", () -> {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setTitle("Choose a folder that the players share");
            Optional.ofNullable(chooser.showDialog(getScene().getWindow())).ifPresent(chosen -> {
                path.setText(chosen.toString());
                entered.run();
            });
        }));
    }

    /** What has been entered. Whoever uses it calls {@link #existing} off the JavaFX thread, since a drive may be slow. */
    public String text() {
        return path.getText().strip();
    }

    /** The folder that a text names. It throws {@link BadInput} if there is none. */
    public static Path existing(String text) {
        if (text.isEmpty()) {
            throw new BadInput("Choose the folder that the players share: one on your network, or on a cloud drive.");
        }
        if (!new File(text).isDirectory()) {
            throw new BadInput(text + ": there is no such folder.");
        }
        return Path.of(text).toAbsolutePath();
    }

    @Override
    public void requestFocus() {
        path.requestFocus();
    }
}
