package vedette.ui.table;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import vedette.api.play.NewGame;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** Asks for an order of battle and its first turn, to start a game of sheets with no scenario. */
public final class ArmiesDialog {
    private ArmiesDialog() {}

    public static void open(Shell shell, Consumer<NewGame> start) {
        TextField path = Controls.explained(new TextField(), "The order of battle's file");
        path.setId("armies-file");
        HBox.setHgrow(path, Priority.ALWAYS);
        TextField first = Controls.explained(new TextField("1863-07-01 08:00"), "The first turn");
        Button browse = Controls.button(
                "Choose…",
                () -> Optional.ofNullable(new FileChooser()
                                .showOpenDialog(shell.getScene().getWindow()))
                        .ifPresent(file -> path.setText(file.getPath())));
        VBox page = new VBox(
                8,
                Controls.paragraph(
                        "Every unit is present from the start. The book keeps markers, rest, orders, gun ammunition and the score.",
                        "prose"),
                Controls.caption("The order of battle, as the editor or an import saved it"),
                Controls.row("question", path, browse),
                Controls.caption("The first turn"),
                first);
        shell.open(new DialogPage("Sheets from an order of battle", page)
                .focusing(path)
                .offering("Cancel", () -> {})
                .confirmingIf(
                        "Open the book",
                        () -> !path.getText().isBlank(),
                        () -> start.accept(NewGame.of(path.getText().strip())
                                .setting(Map.of(NewGame.START, first.getText()))
                                .onSheets())));
    }
}
