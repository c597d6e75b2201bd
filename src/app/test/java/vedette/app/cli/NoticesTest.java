package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.internet.MimeMessage;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.play.NewGame;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.home.InstalledLibrary;
import vedette.host.mail.transport.SmtpAccount;
import vedette.server.GameServer;
import vedette.server.room.Access;
import vedette.server.room.Room;
import vedette.server.room.RoomServices;
import vedette.server.room.Save;

@Timeout(120)
class NoticesTest {
    private static final Duration SILENCE = Duration.ofSeconds(2);

    @TempDir
    Path folder;

    private final GreenMail server =
            new GreenMail(new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP).dynamicPort());
    private final List<RuntimeException> faults = new CopyOnWriteArrayList<>();

    @BeforeEach
    void start() {
        server.start();
        server.setUser("umpire@example.org", "umpire@example.org", "secret");
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    @Test
    void aPlayerIsMailedWhenItIsHisMoveAndRemindedOnceEvenAcrossARestart() throws Exception {
        Save save = newGame();
        String link;
        try (GameServer host = hosting()) {
            Room room = host.host(List.of(save)).get(0);
            link = room.link(Access.toSeat("confederate"));
            assertThatThrownBy(() -> room.subscribe("confederate", "one@example.org\r\nBcc: two@example.org"))
                    .isInstanceOf(BadInput.class);
            room.subscribe("confederate", "south@example.org");
            room.play("union", room.version("union"), List.of(Command.of("done")));
            assertThat(server.waitForIncomingEmail(60_000, 1)).isTrue();
        }
        try (GameServer host = hosting()) {
            host.host(List.of(save));
            assertThat(server.waitForIncomingEmail(60_000, 2)).isTrue();
            assertThat(server.waitForIncomingEmail(SILENCE.toMillis() + 500, 3)).isFalse();
        }

        MimeMessage[] mail = server.getReceivedMessages();
        assertThat(mail)
                .extracting(MimeMessage::getSubject)
                .containsExactly("Your move: A first battle", "Still your move: A first battle");
        assertThat(mail[0].getAllRecipients()).extracting(Object::toString).containsExactly("south@example.org");
        assertThat((String) mail[0].getContent())
                .contains("Confederate")
                .doesNotContain(URI.create(link).getFragment());
        assertThat(faults).isEmpty();
    }

    @Test
    void aWrongPasswordIsToldToTheHostAndIsNeverInItsAddress() {
        SmtpAccount account = account("wrong");

        assertThatThrownBy(() -> account.send("south@example.org", "Your move", ""))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("127.0.0.1 did not take");
        assertThatThrownBy(() -> new SmtpAccount(
                        URI.create("smtp://umpire:secret@127.0.0.1"), "umpire@example.org", Optional.empty()))
                .isInstanceOf(BadInput.class)
                .hasMessageNotContaining("secret");
    }

    private Save newGame() {
        Home home = new Home(Registry.installed(), folder);
        Path file = folder.resolve("game.vedette");
        home.start(NewGame.of("first-battle"), file).close();
        return HostedSave.of(home, file);
    }

    private SmtpAccount account(String password) {
        return new SmtpAccount(
                URI.create("smtp://umpire%40example.org@127.0.0.1:"
                        + server.getSmtp().getPort()),
                "umpire@example.org",
                Optional.of(password));
    }

    private GameServer hosting() {
        return new GameServer(
                new GameServer.Where("127.0.0.1", 0, Optional.empty()),
                new RoomServices(
                        new InstalledLibrary(Registry.installed(), folder),
                        Duration.ofMillis(200),
                        Optional.of(new SmtpMailer(account("secret"))),
                        SILENCE,
                        faults::add));
    }
}
