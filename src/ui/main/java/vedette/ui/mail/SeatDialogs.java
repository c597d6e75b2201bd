package vedette.ui.mail;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import vedette.api.mail.MailGame;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.play.Strength;
import vedette.client.SeatNames;
import vedette.ui.control.Controls;
import vedette.ui.play.SeatSwitcher;
import vedette.ui.shell.DialogPage;
import vedette.ui.shell.Shell;

/** Who holds the seats of an open game by mail: names, the recovery code, and what puts an accident right. */
final class SeatDialogs {
    private final SeatSwitcher seating;
    private final TurnFiles post;
    private final FolderPoller poller;
    private final Shell shell;

    SeatDialogs(SeatSwitcher seating, TurnFiles post, FolderPoller poller) {
        this.seating = seating;
        this.post = post;
        this.poller = poller;
        shell = seating.services().shell();
    }

    /** Shows a seat that has just been taken its code, and asks who plays it. {@code finish} adds the buttons. */
    void welcome(List<Node> opening, UnaryOperator<DialogPage> finish, Runnable next) {
        withCode(code -> {
            MailGame mail = status().game();
            PersonFields own = new PersonFields(
                    mail.seat(), "Your", mail.party(mail.seat()).person());
            VBox page = Controls.column("letter", opening.toArray(Node[]::new));
            page.getChildren().addAll(Controls.caption("For the others' emails to you"), own, codeCard(code));
            shell.open(finish.apply(new DialogPage(mail.title(), Controls.scrolling(page)))
                    .then(() -> {
                        own.changed().ifPresent(person -> change(() -> post.name(game(), mail.seat(), person)));
                        next.run();
                    }));
        });
    }

    void showCode() {
        withCode(code -> shell.open(
                new DialogPage("Your seat in this game", Controls.column("letter", codeCard(code))).closedBy("Close")));
    }

    void editPlayers() {
        MailGame mail = status().game();
        TextField title = PersonFields.field("game-title", "The game's title", mail.title());
        VBox page = Controls.column("letter", Controls.caption("Title"), title);
        DialogPage sheet = new DialogPage("Players and title", Controls.scrolling(page));
        Map<String, PersonFields> fields = new LinkedHashMap<>();
        for (MailGame.Party party : mail.parties()) {
            String seat = SeatNames.name(game().scenario(), party.seat());
            boolean own = party.seat().equals(mail.seat());
            PersonFields person = new PersonFields(party.seat(), own ? "Your" : seat + " player's", party.person());
            fields.put(party.seat(), person);
            HBox head = Controls.row(
                    "tray-head",
                    Controls.caption(seat + (own ? ": you" : party.seated() ? "" : ": not yet taken")),
                    Controls.spring());
            if (status().isUmpire() && !own && !mail.over()) {
                head.getChildren().addAll(remedies(sheet, party, seat));
            }
            if (own && !status().isUmpire() && mail.waitingFor().contains(party.seat())) {
                head.getChildren().add(moveForMe(sheet, party.seat()));
            }
            page.getChildren().addAll(head, person);
        }
        shell.open(sheet.offering("Cancel", () -> {}).confirming("Save", () -> {
            String typed = title.getText();
            if (!typed.equals(mail.title())) {
                change(() -> post.entitle(game(), typed));
            }
            fields.forEach((seat, field) ->
                    field.changed().ifPresent(person -> change(() -> post.name(game(), seat, person))));
        }));
    }

    void askForCopy() {
        confirm(
                "Ask for a fresh copy",
                "Do this if this save comes from a backup. It offers no move until "
                        + (status().isUmpire() ? "every player has" : "the other side has")
                        + " answered the file that is then due, and is whole again afterwards.",
                "Ask for a copy",
                () -> post.askForCopy(game()));
    }

    private List<Node> remedies(DialogPage players, MailGame.Party party, String name) {
        List<Node> links = new ArrayList<>();
        if (status().game().waitingFor().contains(party.seat())) {
            links.add(remedy(
                    players,
                    "stand-in-" + party.seat(),
                    "Let the computer move…",
                    () -> confirm(
                            "Move for " + name,
                            "The computer makes this one move for a player who is away, and every log says so.",
                            "Make the move",
                            () -> game().computer().standIn(party.seat(), Strength.BOT))));
        }
        links.add(remedy(
                players,
                "reseat-" + party.seat(),
                "Offer the seat anew…",
                () -> confirm(
                        "Offer " + name + " anew",
                        "The keys that hold the seat, and its recovery code, become void. Every player is told, and your next file"
                                + " to the seat is a new invitation.",
                        "Void the keys",
                        () -> post.reseat(game(), party.seat()))));
        return links;
    }

    private Node moveForMe(DialogPage players, String seat) {
        return remedy(
                players,
                "move-for-me",
                "Let the computer move…",
                () -> confirm(
                        "Let the computer move",
                        "The General makes this one move for you, from what you know.",
                        "Make the move",
                        () -> game().computer().standIn(seat, Strength.BOT)));
    }

    private static Node remedy(DialogPage players, String id, String text, Runnable action) {
        Node link = Controls.link(text, () -> {
            players.close();
            action.run();
        });
        link.setId(id);
        return link;
    }

    private void confirm(String title, String text, String verb, Runnable work) {
        shell.open(DialogPage.saying(title, text).offering("Cancel", () -> {}).confirming(verb, () -> change(work)));
    }

    private void change(Runnable work) {
        seating.services().tasks().queue(work);
        seating.refreshQuietly();
        poller.update();
    }

    private void withCode(Consumer<String> shown) {
        seating.services().tasks().queue(() -> post.recoveryCode(game()), code -> {
            if (!poller.isStopped()) {
                shown.accept(code);
            }
        });
    }

    private static Node codeCard(String code) {
        TextField field = Controls.styled(new TextField(code), "recovery-code");
        field.setId("recovery-code");
        field.setEditable(false);
        field.setAccessibleText("Your recovery code");
        return Controls.column(
                "parcel",
                Controls.caption("Your recovery code"),
                field,
                Controls.paragraph(
                        "Write it down. If this computer is lost, it gives you back your seat in this game. It gives the seat"
                                + " to anyone else who has it, too.",
                        "instruction"));
    }

    private MailStatus status() {
        return poller.status().getValue();
    }

    private Game game() {
        return seating.game();
    }
}
