package vedette.ui.play;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import vedette.api.play.Passphrases;
import vedette.api.scenario.Seat;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** Asks for a passphrase, or for a new one. */
public final class PassphraseDialogs {
    private PassphraseDialogs() {}

    /** {@code answered} is given what was typed. */
    public static void ask(Shell shell, String title, String text, Consumer<String> answered, Runnable cancelled) {
        PasswordField field = Controls.password("passphrase", "Passphrase");
        AtomicBoolean given = new AtomicBoolean();
        DialogPage sheet = new DialogPage(title, Controls.column("letter", Controls.paragraph(text, "prose"), field));
        sheet.offering("Cancel", () -> {})
                .confirmingIf(
                        "Open",
                        () -> {
                            given.set(true);
                            return true;
                        },
                        () -> answered.accept(field.getText()))
                .then(() -> {
                    if (!given.get()) {
                        cancelled.run();
                    }
                })
                .focusing(field);
        field.setOnAction(event -> sheet.confirm());
        shell.open(sheet);
    }

    /** Lets the player at the screen give his seat a passphrase, or take it away. */
    static void change(SeatSwitcher seating, Passphrases passphrases, String seat) {
        PasswordField first = Controls.password("passphrase", "New passphrase");
        PasswordField again = Controls.password("passphrase-again", "The same again");
        Label complaint = Controls.paragraph("", "warning");
        Controls.present(complaint, false);
        String umpire = passphrases.guarded().contains(Seat.UMPIRE) ? " The umpire's passphrase opens it too." : "";
        DialogPage sheet = new DialogPage(
                "A passphrase for " + SeatNames.name(seating.game().scenario(), seat),
                Controls.column(
                        "letter",
                        Controls.paragraph(
                                "Nothing shows your seat without it, and it opens the game on any computer. It cannot be"
                                        + " recovered. Every player is told that you have one, and your undo ends."
                                        + umpire,
                                "prose"),
                        first,
                        again,
                        complaint));
        sheet.offering("Cancel", () -> {});
        if (passphrases.guarded().contains(seat)) {
            sheet.offering(
                    "Remove it", () -> seating.whileOpen(() -> passphrases.remove(seat), seating::refreshQuietly));
        }
        sheet.confirmingIf(
                "Set it",
                () -> {
                    boolean same = first.getText().equals(again.getText());
                    complaint.setText("The two passphrases differ.");
                    Controls.present(complaint, !same);
                    return same;
                },
                () -> {
                    String typed = first.getText();
                    seating.whileOpen(() -> passphrases.set(seat, typed), seating::refreshQuietly);
                });
        again.setOnAction(event -> sheet.confirm());
        seating.services().shell().open(sheet.focusing(first));
    }
}
