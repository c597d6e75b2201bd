package vedette.app.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vedette.api.command.Command;
import vedette.api.command.Form;
import vedette.api.play.Game;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.api.scenario.Seat;
import vedette.api.view.RosterSheet;
import vedette.bot.RandomPlayer;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;

/** An honest game never fails its review, whatever the rules and however much the umpire meddles. */
@Tag("soak")
class DeskSoakTest {
    @ParameterizedTest
    @CsvSource({
        "1, gettysburg-mcpherson, time-cards, vp-awards",
        "2, gettysburg-mcpherson, alternating-turns, observation",
        "3, gettysburg-mcpherson, time-cards, observation concealment",
        "4, gettysburg-mcpherson, alternating-turns, fatigue road-column",
        "5, gettysburg-day-1, time-cards, vp-awards"
    })
    void everyReviewIsCleanAndEveryTurnCanBeShown(
            long seed, String battle, String with, String without, @TempDir Path folder) {
        NewGame choices = new NewGame(battle, List.of(with), List.of(without.split(" ")), Map.of(), Optional.of(seed));
        RandomPlayer player = new RandomPlayer(seed);
        SplittableRandom random = new SplittableRandom(seed);
        try (HostedGame game = new Home(Registry.installed(), folder).start(choices)) {
            Desk.Door door = game.desk().orElseThrow();
            Desk desk = door.open("").orElseThrow();
            while (!game.waitingFor().isEmpty()) {
                meddle(game, desk, random);
                game.inOneCommit(() -> {
                    for (int left = random.nextInt(100);
                            left > 0 && !game.waitingFor().isEmpty();
                            left--) {
                        SeatSession seat = game.seat(game.waitingFor().get(0));
                        assertThat(seat.play(player.choose(seat))).isEmpty();
                    }
                    return game;
                });
                assertThat(door.review().discrepancies()).isEmpty();
            }
            for (Desk.Moment turn : desk.turns()) {
                game.seatsHeld()
                        .forEach(seat ->
                                assertThat(desk.view(seat, turn).clock()).isEqualTo(turn.clock()));
                desk.view(Seat.UMPIRE, turn)
                        .score()
                        .lines()
                        .forEach(line -> assertThat(desk.trail(Trail.Mark.points(line), turn)
                                        .steps())
                                .as("%s", line)
                                .anyMatch(Trail.Step::made));
            }
        }
    }

    /** Tries one correction of every kind. Those that the rules refuse change nothing. */
    private static void meddle(Game game, Desk desk, SplittableRandom random) {
        SeatSession umpire = game.seat(Seat.UMPIRE);
        for (Form form : desk.corrections()) {
            RosterSheet sheet = any(umpire.view().rosters(), random);
            RosterSheet.Section section = any(sheet.sections(), random);
            String subject = switch (form.subject()) {
                case OBJECTIVE -> "1010";
                case UNIT -> any(section.rows(), random).unit();
                case FORCE -> section.force();
                case SIDE -> sheet.side();
            };
            String value = switch (form.value()) {
                case NUMBER -> Integer.toString(1 + random.nextInt(6));
                case HEX ->
                    game.scenario()
                            .map()
                            .label(any(umpire.view().counters(), random).hex());
                case CHOICE -> any(form.choices(), random);
            };
            umpire.play(Command.of("correct", form.kind(), subject, value, "because", "chance"));
        }
    }

    private static <T> T any(List<T> items, SplittableRandom random) {
        return items.get(random.nextInt(items.size()));
    }
}
