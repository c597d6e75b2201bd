package vedette.ui.desk;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.review.Desk;
import vedette.ui.control.Controls;
import vedette.ui.shell.BackgroundTasks;

/** Asks for the desk's passphrase; or, where there is none, warns that the players will be told and offers to set one. */
final class DeskAccessForm extends VBox {
    private final Desk.Door door;
    private final BackgroundTasks tasks;
    private final Consumer<Desk> admit;
    private final PasswordField passphrase = Controls.password("passphrase", "Passphrase");
    private final PasswordField again = Controls.password("passphrase-again", "The same again");
    private final Label complaint = Controls.paragraph("", "warning");
    private final Button back;
    private final boolean locked;

    DeskAccessForm(Desk.Door door, Desk.Guard guard, BackgroundTasks tasks, Consumer<Desk> admit, Runnable leave) {
        this.door = door;
        this.tasks = tasks;
        this.admit = admit;
        locked = guard == Desk.Guard.PASSPHRASE;
        back = Controls.button("Go back", leave);
        getStyleClass().addAll("sheet", "door");
        setMaxHeight(USE_PREF_SIZE);
        complaint.setId("door-complaint");
        Controls.present(complaint, false);
        getChildren().add(Controls.label("The umpire's desk", "sheet-title"));
        if (locked) {
            askForPassphrase();
        } else {
            offerBothWays();
        }
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                leave.run();
            }
        });
    }

    /** An announcement cannot be taken back, so a stray Enter must not make one. */
    @Override
    public void requestFocus() {
        (locked ? passphrase : back).requestFocus();
    }

    private void askForPassphrase() {
        passphrase.setOnAction(event -> open());
        getChildren()
                .addAll(
                        Controls.paragraph("The desk shows every secret. Players, look away.", "prose"),
                        passphrase,
                        complaint,
                        Controls.row("sheet-buttons", back, Controls.button("Open the desk", this::open, "primary")));
    }

    private void offerBothWays() {
        again.setOnAction(event -> lock());
        HBox.setHgrow(passphrase, Priority.ALWAYS);
        HBox.setHgrow(again, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.paragraph(
                                "The desk shows every secret. Every player will be told that it was opened, and none"
                                        + " can then undo his last command.",
                                "prose"),
                        Controls.row(
                                "sheet-buttons",
                                back,
                                Controls.button("Tell the players, and open", this::open, "primary")),
                        new Separator(),
                        Controls.paragraph(
                                "If you are umpiring this game, set a passphrase instead. The players are told once"
                                        + " that there is one. It opens the game on any computer, and cannot be recovered.",
                                "instruction"),
                        Controls.row("door-fields", passphrase, again, Controls.button("Set, and open", this::lock)),
                        complaint);
    }

    private void open() {
        String typed = passphrase.getText();
        attempt(() -> door.open(typed));
    }

    private void lock() {
        String typed = passphrase.getText();
        if (!typed.equals(again.getText())) {
            complain("The two passphrases differ.");
            return;
        }
        attempt(() -> {
            door.lock(typed);
            return door.open(typed);
        });
    }

    private void attempt(Supplier<Optional<Desk>> entry) {
        setDisable(true);
        tasks.queue(
                entry,
                desk -> desk.ifPresentOrElse(admit, () -> complain("That is not the passphrase.")),
                failure -> complain(String.valueOf(failure.getMessage())));
    }

    private void complain(String text) {
        setDisable(false);
        complaint.setText(text);
        Controls.present(complaint, true);
        passphrase.clear();
        again.clear();
        passphrase.requestFocus();
    }
}
