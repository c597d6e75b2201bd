package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.hosting.Attendance;
import vedette.api.hosting.HostedRoom;
import vedette.api.hosting.Hosting;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** The window as a host, and as a seat of a game that it hosts. */
class HostedWindowTest {
    @TempDir
    Path folder;

    @Test
    void aJoinedWindowIsAskedWhenItsTurnComes() throws Exception {
        Home home = new Home(Registry.installed(), folder.resolve("host"));
        Hosting hosting = Player.servicesIn(folder.resolve("host")).hosting();
        try (Game game = home.start(NewGame.of("first-battle"));
                HostedRoom room = hosting.host(game, false);
                Player player = new Player(folder.resolve("guest"), Optional.empty())) {
            player.click("Join by link…");
            player.write("#seat-link", room.linkFor("confederate", "A guest"));
            player.click("#confirm");
            player.click("To the field");

            game.seat("union").play(Command.of("done"));
            assertThat(room.attendance().seats())
                    .filteredOn(Attendance.Holder::awaited)
                    .extracting(Attendance.Holder::player)
                    .containsExactly("A guest");
            player.seePrompt(
                    game.seat("confederate").view().prompt().orElseThrow().kind());
        }
    }

    @Test
    void aGameThatIsHostedShowsItsLobbyAndNoMapUntilTheHostingStops() throws Exception {
        try (Player player = new Player(folder, Optional.empty())) {
            player.click("#way-hosted");
            player.click("#begin");
            player.see("#seat-menu-confederate");
            assertThat(player.sees("#game")).isFalse();
            assertThat(player.sees("#qr")).isFalse();
            assertThat(player.seesText("To move")).isTrue();

            player.click("Stop hosting");
            player.see("#curtain");
        }
    }
}
