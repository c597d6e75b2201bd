package vedette.app.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static vedette.app.hosting.TestHost.newGame;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.hosting.HostedRoom;
import vedette.api.hosting.Hosting;
import vedette.api.hosting.JoinedGame;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Deployment;
import vedette.api.scenario.OpeningOrder;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.app.cli.WindowHosting;
import vedette.bot.RandomPlayer;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.home.InstalledLibrary;
import vedette.host.remote.RemoteGame;

/** A window that has joined works its view out for itself, from less than the host has. It must come to the same. */
@Timeout(900)
class JoinedWindowTest {
    @TempDir
    Path folder;

    @Test
    @Tag("soak")
    void aShortBattleIsPlayedToItsEndAndThenOpensWhole() {
        play("first-battle", 2000, (host, joined) -> {
            JoinedGame game = joined.get("union");
            assertThat(game.result()).isPresent().isEqualTo(host.result());
            assertThat(game.seat(Seat.UMPIRE).view().counters())
                    .isEqualTo(host.seat(Seat.UMPIRE).view().counters());
            assertThat(game.replay("confederate").log("confederate"))
                    .hasSameSizeAs(host.replay("confederate").log("confederate"));
        });
    }

    @Test
    @Tag("soak")
    void everyShippedBattleLooksTheSameFromEverySeat() {
        new InstalledLibrary(Registry.installed(), folder)
                .synopses()
                .forEach(battle -> play(battle.scenario().get().id(), 60, (host, joined) -> {}));
    }

    @Test
    void aSeatIsSentNoOtherBriefingAndNoEnemysPlace() throws Exception {
        Scenario whole = Content.scenario("gettysburg-longstreet");
        try (TestHost host = new TestHost(folder, 0, newGame(folder, "game", whole.id()));
                JoinedGame hood = new RemoteGame(
                        Registry.installed(), host.link(0, "hood").toString());
                JoinedGame headquarters = new RemoteGame(
                        Registry.installed(), host.link(0, "union-hq").toString())) {
            Scenario sent = hood.scenario();
            assertThat(sent.seats())
                    .filteredOn(seat -> whole.seat(seat.id()).briefing().equals(seat.briefing()))
                    .extracting(Seat::id)
                    .containsExactly("hood");
            assertThat(sent.deployments())
                    .extracting(Deployment::unit)
                    .contains("Law", "Kershaw")
                    .doesNotContain("Ward", "Vincent");
            assertThat(sent.orders())
                    .extracting(OpeningOrder::force)
                    .contains("Hood")
                    .doesNotContain("VCorps");
            assertThat(sent.history().orders()).isEmpty();
            assertThat(headquarters.scenario().deployments()).isEmpty();
            assertThat(TestHost.get(host.link(0, "hood"), "battle")
                            .json()
                            .at("/opening/secret")
                            .asText("absent"))
                    .isEmpty();

            assertThatThrownBy(() -> new RemoteGame(
                            Registry.installed(), host.link(0, "lobby").toString()))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("link of a seat");
            assertThatThrownBy(() -> new RemoteGame(Registry.installed(), "hood"))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("not a seat's link");
        }
    }

    private void play(String scenario, int mostCommands, BiConsumer<Game, Map<String, JoinedGame>> afterwards) {
        Home home = new Home(Registry.installed(), folder);
        Hosting hosting =
                new WindowHosting(home, Registry.installed(), () -> new InstalledLibrary(Registry.installed(), folder));
        RandomPlayer player = new RandomPlayer(1);
        try (Game game = home.start(new NewGame(scenario, List.of(), List.of(), Map.of(), Optional.of(1L)));
                HostedRoom room = hosting.host(game, false)) {
            Map<String, JoinedGame> joined = new TreeMap<>();
            game.scenario()
                    .seats()
                    .forEach(seat -> joined.put(seat.id(), hosting.join(room.linkFor(seat.id(), "A player"))));
            for (int given = 0; given < mostCommands && !game.waitingFor().isEmpty(); given++) {
                String asked = game.waitingFor().get(given % game.waitingFor().size());
                SeatSession there = joined.get(asked).seat(asked);
                Command command = player.choose(there);
                assertThat(there.preview(command)).isEqualTo(game.seat(asked).preview(command));
                assertThat(there.play(command))
                        .as("%s in %s", command, scenario)
                        .isEmpty();
                joined.forEach((seat, remote) -> {
                    remote.catchUp();
                    assertThat(remote.seat(seat).view())
                            .as("%s in %s, after %s", seat, scenario, command)
                            .isEqualTo(game.seat(seat).view());
                });
            }
            afterwards.accept(game, joined);
        }
    }
}
