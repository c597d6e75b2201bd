package vedette.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;
import vedette.host.home.InstalledLibrary;
import vedette.server.GameServer;
import vedette.server.room.Room;
import vedette.server.room.RoomServices;

class IdleGameTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(60)
    void anIdleGameIsLetGoAndWhatWasPlayedMeanwhileSpendsItsVersion() {
        Home home = new Home(Registry.installed(), folder);
        Path file = folder.resolve("game.vedette");
        home.start(NewGame.of("first-battle"), file).close();
        List<RuntimeException> faults = new CopyOnWriteArrayList<>();
        try (GameServer server = new GameServer(
                new GameServer.Where("127.0.0.1", 0, Optional.empty()),
                new RoomServices(
                        new InstalledLibrary(Registry.installed(), folder),
                        Duration.ofSeconds(1),
                        Optional.empty(),
                        Duration.ofDays(1),
                        faults::add))) {
            Room room = server.host(List.of(HostedSave.of(home, file))).get(0);
            long before = room.version("union");
            try (Game game = whenFree(home, file)) {
                assertThat(game.seat("union").play(Command.of("done"))).isEmpty();
            }
            assertThat(room.version("union")).isGreaterThan(before);
        }
        assertThat(faults).isEmpty();
    }

    private static Game whenFree(Home home, Path file) {
        while (true) {
            try {
                return home.lock(file);
            } catch (BadInput inUse) {
                assertThat(Thread.currentThread().isInterrupted())
                        .as("gave up on " + inUse)
                        .isFalse();
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            }
        }
    }
}
