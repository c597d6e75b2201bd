package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.play.Bots;
import vedette.api.play.Strength;
import vedette.api.view.SeatView;
import vedette.app.cli.InstalledBots;

/** One person against the computer, from the new-game screen. */
class AgainstTheComputerTest {
    private final CompletableFuture<Boolean> mayThink = new CompletableFuture<>();
    private final AtomicBoolean fails = new AtomicBoolean(true);

    @Test
    void thePlayerKeepsHisMapWhileItThinksFailsAndTriesAgain(@TempDir Path home) throws TimeoutException {
        try (Player player = new Player(home, Optional.empty(), this::slowAndFailingOnce)) {
            player.click("#seat-union-bot");
            player.click("#begin");
            player.click("To the field");
            player.see("The computer is thinking");
            player.type(KeyCode.SHORTCUT, KeyCode.U);
            player.see("The desk is shut");
            player.click("#close-sheet");
            player.select("Archer");

            mayThink.complete(true);
            player.see("The computer has failed");
            assertThat(CurtainTest.contents(player))
                    .noneMatch(line -> line.matches("(?s).*(Devin|Gamble|Calef|Meredith).*"));
            player.click("Try again");
            player.see("#proceed");
            player.see("Confederate to play");
        }
    }

    @Test
    void aBattleIsWatchedATurnAtATime(@TempDir Path home) throws TimeoutException {
        try (Player watcher = new Player(home, Optional.empty(), new InstalledBots())) {
            watcher.click("McPherson Ridge");
            watcher.click("#watch");
            watcher.click("#begin");
            watcher.seeCounter("Gamble", any -> true);
            watcher.seeCounter("Archer", any -> true);
            watcher.click("#next-turn");
            watcher.see("#newsreel");
            watcher.click("#skip");
            watcher.see("1 July 1863 · 9:30 am");
            watcher.see("#next-turn");
            assertThat(watcher.sees("1 July 1863 · 10:00 am")).isFalse();
        }
    }

    private Bots.Mind slowAndFailingOnce(Strength strength, SeatView first) {
        mayThink.join();
        if (fails.getAndSet(false)) {
            throw new IllegalStateException("A fault that names Gamble");
        }
        return new InstalledBots().create(strength, first);
    }
}
