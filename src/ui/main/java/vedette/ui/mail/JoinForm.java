package vedette.ui.mail;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import vedette.api.mail.MailTransport;
import vedette.ui.control.Controls;
import vedette.ui.control.FolderField;
import vedette.ui.shell.BackgroundTasks;

/** Finds the free seats of the games in a shared folder. */
final class JoinForm extends VBox {
    private final MailTransport transport;
    private final BackgroundTasks tasks;
    private final Consumer<MailTransport.Invitation> chosen;
    private final FolderField folder = new FolderField(this::look);
    private final VBox seats = Controls.column("tray-seats");

    JoinForm(MailTransport transport, BackgroundTasks tasks, Consumer<MailTransport.Invitation> chosen) {
        this.transport = transport;
        this.tasks = tasks;
        this.chosen = chosen;
        getStyleClass().add("letter");
        HBox.setHgrow(folder, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Controls.paragraph(
                                "Name the folder that the game's host has shared, and take a seat.", "prose"),
                        Controls.row("join-line", folder, Controls.button("Look", this::look)),
                        Controls.scrolling(seats));
    }

    @Override
    public void requestFocus() {
        folder.requestFocus();
    }

    private void look() {
        String text = folder.text();
        seats.getChildren().setAll(Controls.label("Looking…", "muted"));
        tasks.queue(
                () -> transport.invitations(FolderField.existing(text)),
                found -> {
                    seats.getChildren()
                            .setAll(found.invitations().stream().map(this::seat).toList());
                    found.unfinished()
                            .forEach(file -> warn("The invitation " + file.getFileName()
                                    + " is not whole yet. Look again in a moment."));
                    if (seats.getChildren().isEmpty()) {
                        warn("No seat there is free for you. A game that you have joined is on the start screen.");
                    }
                },
                failure -> {
                    seats.getChildren().clear();
                    warn(String.valueOf(failure.getMessage()));
                });
    }

    private void warn(String trouble) {
        seats.getChildren().add(Controls.paragraph(trouble, "mail-trouble"));
    }

    private Node seat(MailTransport.Invitation invitation) {
        Button take = Controls.button("Take this seat", () -> chosen.accept(invitation));
        take.setId("join-" + invitation.cover().to());
        take.setAccessibleText("Take the seat " + invitation.cover().to());
        return Controls.row(
                "tray-seat",
                Controls.figure(invitation.cover().to(), "strong"),
                Controls.label(invitation.cover().title(), "muted"),
                Controls.spring(),
                take);
    }
}
