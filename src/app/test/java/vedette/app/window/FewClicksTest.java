package vedette.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.fact.RuleFact;
import vedette.api.map.Direction;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.scenario.Seat;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.content.formats.Content;
import vedette.engine.referee.Registry;
import vedette.host.home.Home;

/** How much work the commonest things take, in the real window. */
class FewClicksTest {
    private static final Hex DAVIS = new Hex(22, 12);
    private static final Hex BEFORE_DEVIN = new Hex(25, 14);
    private static final Hex GAMBLE = new Hex(25, 18);

    @TempDir
    private Path home;

    private int clicks;
    private int curtains;

    @Test
    @Tag("soak")
    void aCardTurnWithTwoMovesAndAnAttackTakesSixteenClicksAndThreeCurtains() throws TimeoutException {
        try (Player player = new Player(home, Optional.of(started(List.of(), List.of())))) {
            lift(player);
            moveByCard(player, DAVIS, BEFORE_DEVIN);
            click(player::proceed);
            player.seePrompt("card");
            click(() -> player.clickCard("assault"));
            click(() -> player.choose("attack all"));

            lift(player);
            player.seePrompt("answer");
            click(() -> player.click("#proceed"));
            player.seePrompt("approach-march");
            moveByCard(player, GAMBLE, GAMBLE.neighbour(Direction.S));
            click(player::proceed);
            player.seePrompt("approach-march");

            SeatView truth = player.saved(Seat.UMPIRE).view();
            assertThat(truth.clock().toLocalTime()).isEqualTo(LocalTime.of(9, 30));
            assertThat(truth.dispatches())
                    .anyMatch(dispatch -> dispatch.fact().orElse(null) instanceof RuleFact.Attacked attack
                            && attack.piece().equals("Davis"));
            assertThat(truth.counters())
                    .anyMatch(counter ->
                            counter.id().equals("Gamble") && !counter.hex().equals(GAMBLE));
            assertThat(clicks).isLessThanOrEqualTo(16);
            assertThat(curtains).isLessThanOrEqualTo(3);
        }
    }

    @Test
    void aDivisionGoesIntoLineInThreeClicksAndADrag() throws TimeoutException {
        try (Player player = new Player(home, Optional.of(started(List.of(), List.of())))) {
            lift(player);
            player.clickCard("directed-move");
            player.see("Cancel (Esc)");
            player.click(DAVIS);
            player.seePrompt("card-move");
            player.choose("march Heth line");
            player.drag(new Hex(23, 13), new Hex(23, 16));

            player.seeCounter(
                    "Archer",
                    counter -> counter.hex().column() == 23 && counter.facing().equals(Optional.of(Facing.E)));
            player.seeCounter("Davis", counter -> counter.hex().column() == 23);
        }
    }

    @Test
    void withNothingHiddenNoCurtainFallsAndTheMainButtonFires() throws TimeoutException {
        Path file = started(
                List.of("alternating-turns"),
                Content.scenario("gettysburg-mcpherson").rules());
        try (Player player = new Player(home, Optional.of(file))) {
            player.see("Confederate briefing");
            player.type(KeyCode.ESCAPE);
            player.seePrompt("movement");
            player.proceed();
            player.see("Union briefing");
            player.type(KeyCode.ESCAPE);
            player.seePrompt("defensive-fire");
            player.see(
                    "#proceed",
                    node -> ((Offer) node.getUserData()).command().verb().equals("volley"));
            player.see("Cease fire");
            assertThat(player.sees("#curtain")).isFalse();
        }
    }

    private Path started(List<String> with, List<String> without) {
        Map<String, String> hands = with.isEmpty()
                ? Map.of(
                        "time-cards.union-opening",
                        "directed-move",
                        "time-cards.confederate-opening",
                        "directed-move assault")
                : Map.of();
        try (Game game = new Home(Registry.installed(), home)
                .start(new NewGame("gettysburg-mcpherson", with, without, hands, Optional.of(1L)))) {
            while (game.seat(game.waitingFor().get(0))
                    .view()
                    .prompt()
                    .orElseThrow()
                    .kind()
                    .equals("set-up")) {
                game.seat(game.waitingFor().get(0)).play(Command.of("done"));
            }
            return game.file();
        }
    }

    private void moveByCard(Player player, Hex from, Hex to) {
        click(() -> player.clickCard("directed-move"));
        player.see("Cancel (Esc)");
        click(() -> player.click(from));
        player.seePrompt("card-move");
        player.see(".reach");
        click(() -> player.click(to));
        player.see(".counter", node -> ((Counter) node.getUserData()).hex().equals(to));
    }

    /** A briefing is read once in a game, and a playback ends by itself, so neither counts. */
    private void lift(Player player) {
        curtains++;
        click(player::sitDown);
    }

    private void click(Runnable once) {
        clicks++;
        once.run();
    }
}
