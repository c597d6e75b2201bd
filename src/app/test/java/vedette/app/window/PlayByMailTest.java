package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.mail.MailGame;
import vedette.api.mail.ReceiveResult;
import vedette.api.mail.TurnFiles;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.app.cli.SmallBattle;
import vedette.app.transport.Correspondent;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.mail.MailService;

/** Two homes, each with its own window, and nothing between them but turn files. */
class PlayByMailTest {
    @Test
    void anInvitationGoesOutAndATurnComesBack(@TempDir Path north, @TempDir Path south)
            throws IOException, TimeoutException {
        Path invitation;
        try (Player union = new Player(north, Optional.of(smallBattle(north)))) {
            union.seePrompt("set-up");
            invitation = finishAndSend(union, "Come and take the ridge.");
            union.see("#remind-confederate");
            assertThat(union.seesText("Waiting for Confederate since")).isTrue();
            assertThat(union.sees("#curtain")).isFalse();
        }
        assertThat(Path.of(invitation.toString().replace(TurnFiles.ENDING, ".eml")))
                .content()
                .contains("Come and take the ridge.");

        Path reply;
        try (Player rebel = new Player(south, Optional.of(invitation))) {
            rebel.see("Come and take the ridge.");
            rebel.write("#name-confederate", "Heth");
            rebel.see("#recovery-code");
            rebel.click("Take my seat");
            rebel.seeCounter("Davis", counter -> true);
            assertThat(rebel.sees("Gamble")).isFalse();
            reply = finishAndSend(rebel, "We are on our way.");
        }

        try (Player union = new Player(north, Optional.of(reply))) {
            union.see("We are on our way.");
            union.click("Go on");
            union.see("Ready to send");
            union.click("#send-turn");
            union.click("#confirm");
            union.click("#close-sheet");
            union.see("Remind Heth…");
            union.type(KeyCode.SHORTCUT, KeyCode.W);
            union.see(".mail-state");
            assertThat(union.seesText("Waiting for Heth since")).isTrue();
            union.click("#way-direct");
            union.click("#change-rules");
            union.click("Sequence of play");
            union.see("#rule-alternating-turns", node -> ((Toggle) node).isSelected());
        }
    }

    @Test
    void aDoubleClickedPlanGoesToTheUmpiresOpenWindowWhichSendsItBack(@TempDir Path desk, @TempDir Path field)
            throws IOException, TimeoutException {
        Path save;
        Path plan;
        try (Correspondent umpire = Correspondent.starting(desk, MailGame.Kind.UMPIRED);
                Correspondent union = Correspondent.invited(
                        field,
                        umpire.transport().pack(umpire.game(), "union", "").file())) {
            union.finishMove();
            plan = union.transport().pack(union.game(), "umpire", "").file();
            save = umpire.game().file();
        }
        TurnFiles anotherStart = Player.servicesIn(desk).transport().post();
        assertThat(anotherStart.handOver(plan)).as("with no window open").isFalse();
        try (Player umpire = new Player(desk, Optional.of(save))) {
            umpire.see("#send-turn");
            umpire.type(KeyCode.ESCAPE);
            assertThat(anotherStart.handOver(plan)).isTrue();
            umpire.click("Look");
            umpire.click("Send it back…");
            umpire.write("Think again");
            umpire.click("#confirm");
            umpire.see("Is owed a file");
            umpire.click("#send-turn");
            umpire.click("#confirm");
            umpire.see(".parcel-path");
        }
        try (Stream<Path> outbox = Files.list(desk.resolve("outbox"))) {
            Path reply = outbox.filter(file -> file.toString().endsWith("union-002.vturn"))
                    .findFirst()
                    .orElseThrow();
            ReceiveResult back = Player.servicesIn(field).transport().post().receive(reply);
            assertThat(back.note()).isEqualTo("Think again");
            assertThat(back.remarks()).containsExactly(ReceiveResult.Remark.PLAN_RETURNED);
        }
    }

    private static Path smallBattle(Path home) throws IOException {
        NewGame choices = new NewGame(
                SmallBattle.writtenIn(home).toString(),
                List.of("alternating-turns"),
                List.of(),
                Map.of(),
                Optional.empty());
        try (Game game = new MailService(new Home(Registry.installed(), home))
                .start(choices, MailGame.Kind.DIRECT, Optional.empty())) {
            return game.file();
        }
    }

    private static Path finishAndSend(Player player, String note) {
        player.proceedUntil("#send-turn");
        player.click("#send-turn");
        TextInputControl field = (TextInputControl) player.see("#note");
        Player.onFx(() -> {
            field.setText(note);
            return field;
        });
        player.click(field);
        player.type(KeyCode.TAB);
        player.see("Cancel", Node::isFocused);
        player.click("#confirm");
        Path file = Path.of(((TextInputControl) player.see(".parcel-path")).getText());
        player.click("#close-sheet");
        return file;
    }
}
