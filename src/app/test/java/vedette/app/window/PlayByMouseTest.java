package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Dispatch;
import vedette.api.command.Offer;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.view.Badge;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;

/** The opening of McPherson Ridge, played with the mouse on the real engine. */
class PlayByMouseTest {
    /** It deals the Confederates a Directed Move and an Assault. */
    private static final long SEED = 2;

    private static final Hex DEVIN = new Hex(26, 14);
    private static final Hex BEFORE_DEVIN = new Hex(25, 14);

    @Test
    void concealsPlaysACardMovesFightsHandsOverSavesAndReopens(@TempDir Path home) throws TimeoutException {
        try (Player player = new Player(home, SEED)) {
            player.sitDown();
            takeAMarkerOffAndConcealAgain(player);
            player.finishSitting();

            player.see("Confederate to play");
            player.sitDown();
            player.proceed();
            player.seePrompt("approach-march");
            player.proceed();
            moveDavisByCard(player);
            assaultDevin(player);

            player.see("Union to play");
            player.sitDown();
            player.seePrompt("answer");
            player.proceed();
            player.see("#newsreel");
            SeatView fought = player.saved("union").view();
            assertThat(fought.dispatches())
                    .filteredOn(dispatch -> dispatch.kind() == Dispatch.Kind.FIRE)
                    .anyMatch(dispatch -> dispatch.text().startsWith("Devin fires on Davis"));

            closeAndReopen(player);
            player.seePrompt(fought.prompt().orElseThrow().kind());
            fought.counters().forEach(counter -> player.seeCounter(counter.id(), counter::equals));
            assertThat(player.saved("union").view()).isEqualTo(fought);
        }
    }

    private static void takeAMarkerOffAndConcealAgain(Player player) {
        player.seePrompt("set-up");
        player.click(DEVIN);
        player.choose("reveal Devin");
        player.seeCounter("Devin", counter -> counter.badges().isEmpty());
        player.rightClick(DEVIN);
        player.click(player.see(
                ".menu-item",
                node -> node.getUserData() instanceof Offer offer
                        && offer.label().equals("Conceal")));
        Counter devin = player.seeCounter("Devin", counter -> !counter.badges().isEmpty());
        assertThat(devin.badges()).extracting(Badge::kind).containsExactly("concealed");
    }

    private static void moveDavisByCard(Player player) {
        player.seePrompt("card");
        assertThat(player.saved("confederate").view().counters())
                .filteredOn(counter -> counter.hex().equals(DEVIN))
                .extracting(Counter::face)
                .containsExactly(Face.MARKER);
        player.clickCard("directed-move");
        player.click(new Hex(22, 12));
        player.seePrompt("card-move");
        player.see("#unit-bar");
        player.pointAt(BEFORE_DEVIN);
        player.see(".bead");
        player.click(BEFORE_DEVIN);
        player.seeCounter("Davis", counter -> counter.hex().equals(BEFORE_DEVIN));
        player.proceed();
    }

    private static void assaultDevin(Player player) {
        player.seePrompt("card");
        player.clickCard("assault");

        player.seePrompt("attack");
        player.select("Davis");
        player.see(".target");
        long ways = player.saved("confederate").view().prompt().orElseThrow().offers().stream()
                .filter(offer ->
                        offer.subject().equals("Davis") && offer.target().equals(Optional.of(DEVIN)))
                .count();
        player.click(DEVIN);
        if (ways > 1) {
            player.choose("attack Davis " + DEVIN);
        }
        player.finishSitting();
    }

    private static void closeAndReopen(Player player) {
        player.click("_Game");
        player.click("Close");
        player.click(".recent");
        player.see("Union to play");
        player.sitDown();
    }
}
