package vedette.ui.mail;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import vedette.api.scenario.Scenario;
import vedette.api.session.Postbox;
import vedette.ui.control.Controls;
import vedette.ui.seat.Seats;
import vedette.ui.shell.Errands;
import vedette.ui.shell.Sheet;

/** The two sheets of sending: the one that asks for a note, and the one that hands over the files. */
final class Parcels {
    private Parcels() {}

    static String verb(Standing standing) {
        if (!standing.owes() && !standing.game().yourMove()) {
            return "Send";
        }
        return standing.isUmpire() ? "Write the files" : standing.isPlanner() ? "Send plan" : "Send turn";
    }

    static Sheet covering(Scenario scenario, Standing standing, Consumer<String> send) {
        TextArea note = Controls.lines(4);
        note.setId("note");
        note.setPromptText("A covering note, if you wish");
        note.setAccessibleText("Covering note");

        return new Sheet(
                        "To " + Seats.names(scenario, standing.addressees()),
                        Controls.column("letter", Controls.paragraph(caution(standing), "prose"), note))
                .offering("Cancel", () -> {})
                .confirming(verb(standing), () -> send.accept(note.getText().strip()));
    }

    static Sheet ready(Scenario scenario, List<Postbox.Parcel> parcels) {
        VBox page = Controls.column(
                "letter",
                Controls.paragraph(
                        "Vedette sends nothing itself. Open the draft in your mail program, add the address and send"
                                + " it; or attach the file to a message of your own.",
                        "prose"));
        parcels.forEach(parcel -> page.getChildren().add(card(scenario, parcel)));
        return new Sheet(parcels.size() == 1 ? "The file is ready" : "The files are ready", Controls.scrolling(page))
                .closedBy("Done");
    }

    private static String caution(Standing standing) {
        if (standing.game().yourMove()) {
            return "You have not finished your move. What you have done so far goes now, and can no longer be undone.";
        }
        if (!standing.owes()) {
            return standing.folder().isPresent()
                    ? "The note goes through the shared folder, with any file that may have been lost."
                    : "It is safe to send again, in case a file was lost or you have a note to add.";
        }
        return standing.isUmpire()
                ? "A note goes to each of them, so put no secret in it."
                : standing.isPlanner()
                        ? "Once the plan is sent, you can no longer change it."
                        : "A note is shown to him when he opens the file.";
    }

    private static Node card(Scenario scenario, Postbox.Parcel parcel) {
        String to = Seats.name(scenario, parcel.cover().to());
        TextField place = Controls.styled(new TextField(parcel.file().toString()), "parcel-path");
        place.setEditable(false);
        place.setAccessibleText("Where the file for " + to + " is");
        Node name = Controls.label(String.valueOf(parcel.file().getFileName()), "parcel-name");
        name.setOnDragDetected(event -> {
            ClipboardContent content = new ClipboardContent();
            content.putFiles(List.of(parcel.file().toFile()));
            name.startDragAndDrop(TransferMode.COPY).setContent(content);
        });
        return Controls.column(
                "parcel",
                Controls.caption(
                        parcel.cover().invitation() ? "Invitation: whoever opens it plays " + to : "For " + to),
                Controls.explained(name, "Drag the file into a message or a folder"),
                place,
                Controls.row(
                        "parcel-buttons",
                        Controls.button("Open the draft", () -> show(parcel.draft())),
                        Controls.button(
                                "Show the folder", () -> show(parcel.file().resolveSibling("")))));
    }

    private static void show(Path path) {
        Errands.daemon(() -> new SystemOpener()
                        .getHostServices()
                        .showDocument(path.toUri().toString()))
                .start();
    }

    /** JavaFX opens a document with the system's own program only through an application. */
    private static final class SystemOpener extends Application {
        @Override
        public void start(Stage stage) {}
    }
}
