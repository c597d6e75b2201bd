package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.session.Game;
import vedette.api.session.MailGame;
import vedette.api.session.NewGame;
import vedette.api.session.Post;
import vedette.app.cli.SmallBattle;
import vedette.engine.referee.Registry;
import vedette.host.mail.PostOffice;
import vedette.host.session.Home;

/** Two homes, each with its own window, and nothing between them but turn files. */
class PlayByMailTest {
    @Test
    void anInvitationGoesOutAndATurnComesBack(@TempDir Path north, @TempDir Path south)
            throws IOException, TimeoutException {
        Path invitation;
        try (Player union = new Player(north, Optional.of(smallBattle(north)))) {
            union.seePrompt("set-up");
            invitation = finishAndSend(union, "Come and take the ridge.");
            union.see("Waiting for Confederate");
            assertThat(union.sees("#curtain")).isFalse();
        }
        assertThat(Path.of(invitation.toString().replace(Post.ENDING, ".eml")))
                .content()
                .contains("Come and take the ridge.");

        Path reply;
        try (Player rebel = new Player(south, Optional.of(invitation))) {
            rebel.see("Come and take the ridge.");
            rebel.click("Take my seat");
            rebel.seeCounter("Davis", counter -> true);
            assertThat(rebel.sees("Gamble")).isFalse();
            reply = finishAndSend(rebel, "We are on our way.");
        }

        try (Player union = new Player(north, Optional.of(reply))) {
            union.see("We are on our way.");
            union.click("Go on");
            union.see("Union to play");
            union.see("#newsreel");

            union.type(KeyCode.SHORTCUT, KeyCode.W);
            union.see("Your move");
            union.click("#way-direct");
            union.click("Sequence of play");
            union.see("#rule-alternating-turns", node -> ((Toggle) node).isSelected());
        }
    }

    private static Path smallBattle(Path home) throws IOException {
        NewGame choices = new NewGame(
                SmallBattle.writtenIn(home).toString(),
                List.of("alternating-turns"),
                List.of(),
                Map.of(),
                Optional.empty());
        try (Game game = new PostOffice(new Home(Registry.installed(), home))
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
