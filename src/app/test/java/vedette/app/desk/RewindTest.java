package vedette.app.desk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.review.Desk;
import vedette.api.review.Trail;
import vedette.api.scenario.Seat;
import vedette.api.view.Pieces;
import vedette.api.view.SeatView;
import vedette.bot.RandomPlayer;
import vedette.engine.journal.Cell;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Roll;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Registry;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;

class RewindTest {
    @TempDir
    Path folder;

    private Home home() {
        return new Home(Registry.installed(), folder);
    }

    private HostedGame start() {
        return home().start(new NewGame("gettysburg-mcpherson", List.of(), List.of(), Map.of(), Optional.of(3L)));
    }

    private static void playUntil(HostedGame game, int hour) {
        RandomPlayer player = new RandomPlayer(hour);
        game.inOneCommit(() -> {
            while (game.clock().getHour() < hour) {
                SeatSession seat = game.seat(game.waitingFor().get(0));
                seat.play(player.choose(seat));
            }
            return true;
        });
    }

    private static List<Object> position(SeatView view) {
        return List.of(
                view.clock(),
                view.counters(),
                view.rosters(),
                view.score(),
                view.hand(),
                view.tracks(),
                view.prompt(),
                view.waitingFor());
    }

    @Test
    void everySeatIsBackWhereItWasAndIsTold() {
        Path file;
        try (HostedGame game = start()) {
            file = game.file();
            playUntil(game, 10);
            List<SeatView> then = game.seatsHeld().stream()
                    .map(seat -> game.seat(seat).view())
                    .toList();
            playUntil(game, 11);
            SeatView later = game.seat("union").view();
            SeatSession umpire = game.seat(Seat.UMPIRE);
            Command rewind = Command.parse("rewind 10:00 because the cat walked on the keys");

            assertThat(umpire.preview(rewind).allowed().orElseThrow().reasons())
                    .hasSize(2)
                    .allMatch(learnt -> learnt.value().contains("sighting"));
            assertThat(umpire.play(rewind)).isEmpty();

            for (SeatView earlier : then) {
                SeatView now = game.seat(earlier.seat()).view();
                assertThat(position(now)).isEqualTo(position(earlier));
                assertThat(now.dispatches())
                        .last()
                        .extracting(Dispatch::detail)
                        .isEqualTo("the cat walked on the keys");
            }
            SeatView now = game.seat("union").view();
            assertThat(Pieces.of(later).after(Pieces.factsBetween(later, now))).isEqualTo(Pieces.of(now));
            playUntil(game, 11);
            assertThat(game.desk().orElseThrow().review().discrepancies()).isEmpty();
            assertThat(game.replay("union")
                            .view("union", now.dispatches().size())
                            .clock())
                    .isEqualTo(now.clock());
        }
        assertThat(home().audit(file).faults()).isEmpty();
    }

    @Test
    void noDieThatWasSeenIsDrawnAgain() {
        try (HostedGame game = start()) {
            playUntil(game, 10);
            Set<Dice.Draw> seen = draws(game.history().entries());
            game.seat(Seat.UMPIRE).play(Command.parse("rewind entry 1 because we start again"));
            int kept = game.history().entries().size();
            playUntil(game, 10);
            List<Entry> entries = game.history().entries();
            assertThat(draws(entries.subList(kept, entries.size())))
                    .isNotEmpty()
                    .doesNotContainAnyElementsOf(seen);
        }
    }

    private static Set<Dice.Draw> draws(List<Entry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.events().stream())
                .flatMap(event -> event.rolls().stream())
                .map(Roll::draw)
                .collect(Collectors.toSet());
    }

    @Test
    void theTrailIsInWordsAndLeadsBackToBeforeTheMistake() {
        try (HostedGame game = start()) {
            SeatSession umpire = game.seat(Seat.UMPIRE);
            Desk desk = game.desk().orElseThrow().open("").orElseThrow();
            SeatView before = umpire.view();
            umpire.play(Command.parse("correct strength Archer 6 because of a slip"));
            assertThat(umpire.view()
                            .score()
                            .total("union")
                            .exceeds(before.score().total("union")))
                    .isTrue();

            Desk.Moment now = desk.turns().get(desk.turns().size() - 1);
            Trail.Step step = desk.trail(new Trail.Mark("", "casualties", "Archer", 0, 1, ""), now)
                    .steps()
                    .get(0);
            assertThat(step.order()).isEqualTo("Archer's strength is 6");
            assertThat(umpire.play(desk.rewindTo(step.moment(), true, "it was Davis")))
                    .isEmpty();
            assertThat(position(umpire.view())).isEqualTo(position(before));
        }
    }

    @Test
    void aScoreThatTheSheetsDoNotBearOutIsFound() {
        try (HostedGame game = start()) {
            GameState state = game.ask(position -> position.timeline().state());
            Unit archer = state.truth().get(Unit.SLICE, "Archer").orElseThrow();
            GameState crossed = state.with(
                    Seat.UMPIRE,
                    Unit.SLICE.id(),
                    "Archer",
                    Optional.of(new Cell(
                            Unit.SLICE.codec(), archer.with(archer.condition().plusCasualties(4)))));
            assertThat(game.battle().referee().scoreFaults(state)).isEmpty();
            assertThat(game.battle().referee().scoreFaults(crossed))
                    .singleElement()
                    .asString()
                    .contains("Union is credited with 0 SP", "the sheets show 4");
        }
    }
}
