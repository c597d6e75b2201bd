package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.map.Hex;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.play.Strength;
import vedette.api.scenario.Seat;
import vedette.api.sheet.CardRow;
import vedette.api.sheet.PlanningRow;
import vedette.api.sheet.SlipRow;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.app.cli.InstalledBots;
import vedette.bot.Player;
import vedette.bot.PlayerKind;
import vedette.engine.referee.Plan;
import vedette.host.game.HostedGame;
import vedette.host.home.Home;
import vedette.host.save.Audit;

/** Players who are awaited at once, and players who plan ahead. */
class PlanningTest {
    private static final Command DONE = Command.of("done");
    private static final Command PLAN = Command.of("plan");

    @TempDir
    Path folder;

    @Test
    void thePlayersOfASuitPlanTogetherAndMoveInTheirOrder() {
        TableGame together = blind(1);
        TableGame inTurn = blind(1);
        String first = together.asked();
        String second = together.state().waitingFor().get(1);
        SeatView before = together.seat(first).view();
        Command move = aMove(together.seat(second));
        String unit = move.words().get(0);
        Hex start = together.truth().unit(unit).hex();

        assertThat(together.play(second, move)).isEmpty();
        assertThat(together.truth().unit(unit).hex()).isEqualTo(start);
        assertThat(hexOf(together.seat(second), unit)).isNotEqualTo(start);
        assertThat(together.seat(first).view()).isEqualTo(before);
        together.play(second, DONE);
        assertThat(together.state().waitingFor()).containsExactly(first);
        together.play(first, DONE);

        inTurn.play(first, DONE);
        inTurn.play(second, move);
        inTurn.play(second, DONE);
        assertThat(together.state().snapshot()).isEqualTo(inTurn.state().snapshot());
    }

    @Test
    void aSeatThatWaitsPlansItsNextMoveUnseenAndIsThenNotAwaited() {
        TableGame game = blind(1);
        String seat = seats(game)
                .filter(id -> !game.state().waitingFor().contains(id))
                .findFirst()
                .orElseThrow();
        Supplier<List<SeatView>> others = () -> seats(game)
                .filter(id -> !id.equals(seat))
                .map(id -> game.seat(id).view())
                .toList();
        List<SeatView> before = others.get();
        assertThat(game.play(seat, DONE)).isPresent();

        assertThat(game.play(seat, PLAN)).isEmpty();
        Command move = aMove(game.seat(seat));
        game.play(seat, move);
        game.play(seat, DONE);
        Hex planned = hexOf(game.seat(seat), move.words().get(0));
        assertThat(others.get()).isEqualTo(before);

        while (game.referee.isPlanning(game.state(), seat)) {
            assertThat(game.state().waitingFor()).doesNotContain(seat);
            game.play(game.asked(), DONE);
        }
        assertThat(game.truth().unit(move.words().get(0)).hex()).isEqualTo(planned);
    }

    @Test
    void aPlanIsTakenBackOrderByOrderAndCostsTheMoverNoUndo() {
        Home home = new Home(Mixes.REGISTRY, folder);
        Path file = folder.resolve("game.vedette");
        NewGame choices = new NewGame(
                Mixes.SMALL, List.of("alternating-turns"), List.of("concealment"), Map.of(), Optional.of(1L));
        List<SeatView> views;
        try (HostedGame game = home.start(choices, file)) {
            SeatSession mover = game.seat(game.waitingFor().get(0));
            SeatSession planner = game.seat("union");
            SeatView start = mover.view();
            List<Counter> unplanned = planner.view().counters().stream()
                    .filter(counter -> counter.side().equals("union"))
                    .toList();
            mover.play(Command.parse("standing Archer hold"));

            assertThat(planner.play(PLAN)).isEmpty();
            assertThat(planner.play(List.of(aMove(planner), DONE))).isEmpty();
            assertThat(planner.view().rows(PlanningRow.class)).containsExactly(new PlanningRow(true));
            assertThat(mover.play(Command.UNDO)).isEmpty();
            assertThat(mover.view()).isEqualTo(start);

            assertThat(planner.play(List.of(Command.UNDO, Command.UNDO))).isEmpty();
            assertThat(planner.view().counters()).containsAll(unplanned);
            assertThat(planner.play(Command.UNDO)).isEmpty();
            assertThat(planner.view().prompt()).isEmpty();
            views = List.of(mover.view(), planner.view());
            assertThat(game.history().entries())
                    .noneMatch(entry -> entry.command().verb().equals("standing"));
        }
        try (HostedGame game = home.open(file)) {
            assertThat(views).allMatch(view -> game.seat(view.seat()).view().equals(view));
        }
        assertThat(Audit.of(file, Mixes.REGISTRY).faults()).isEmpty();
    }

    @Test
    void theSecondPlayersPlanCanComeFirstByMail() {
        TableGame game = blind(1);
        String second = game.state().waitingFor().get(1);
        Command move = aMove(game.seat(second));
        Plan plan =
                game.plan(second).ifItHolds(move).orElseThrow().ifItHolds(DONE).orElseThrow();

        game.carryOut(second, plan.orders());
        assertThat(game.state().waitingFor()).hasSize(1).doesNotContain(second);
        assertThat(game.plan(second).isComplete()).isTrue();
        game.play(game.asked(), DONE);

        assertThat(game.truth()
                        .map()
                        .label(game.truth().unit(move.words().get(0)).hex()))
                .isEqualTo(move.words().get(1));
    }

    @Test
    void alliesMoveAtOnce() {
        NewGame choices = new NewGame(
                "gettysburg-longstreet", List.of(), List.of(), Map.of("off-map-command.live", "yes"), Optional.of(1L));
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario("gettysburg-longstreet"), choices);
        List<String> allies = game.state().waitingFor();
        assertThat(allies).containsExactly("confederate", "hood", "anderson");

        assertThat(game.play(allies.get(1), aMove(game.seat(allies.get(1))))).isEmpty();
        assertThat(game.state().waitingFor()).isEqualTo(allies);
        game.play(allies.get(1), DONE);
        assertThat(game.state().waitingFor()).containsExactly("confederate", "anderson");
    }

    @Test
    void theComputersMoveStandsThoughAPlayerPlansWhileItThinks() {
        NewGame choices = new NewGame(
                Mixes.SMALL, List.of("alternating-turns"), List.of("concealment"), Map.of(), Optional.of(1L));
        try (HostedGame game = new Home(Mixes.REGISTRY, folder, new InstalledBots())
                .start(choices.against(Map.of("confederate", Strength.EASY)))) {
            SeatSession planner = game.seat("union");
            int[] looks = {0};

            // It asks before each command whether it is still wanted, and each time the player has done something.
            int played = game.computer().playWhile(() -> {
                planner.play(planner.view().prompt().isEmpty() ? PLAN : Command.UNDO);
                return looks[0]++ < 200;
            });

            assertThat(played).isPositive();
            assertThat(game.waitingFor()).containsExactly("union");
        }
    }

    /** Nobody plans ahead here, so these are the most waits that there can be. */
    @Test
    @Tag("soak")
    void aTableOfEightWaitsOnceForACardAndAgainOnlyForFire() {
        for (long seed = 11; seed <= 15; seed++) {
            TableGame game = blind(seed);
            Map<String, Player> players = seats(game)
                    .collect(Collectors.toMap(seat -> seat, seat -> PlayerKind.EASY.create(seat.hashCode())));
            Map<String, Integer> busy = new TreeMap<>();
            List<String> waits = new ArrayList<>();
            while (!game.isOver()) {
                SeatView view = game.seat(game.asked()).view();
                String kind = view.prompt().orElseThrow().kind();
                String wait = kind + " " + view.rows(CardRow.class).size();
                if (!waits.contains(wait)) {
                    waits.add(wait);
                    seats(game)
                            .filter(id -> game.seat(id).view().prompt().isPresent()
                                    || game.seat(id).preview(PLAN).allowed().isPresent())
                            .forEach(id -> busy.merge(id, 1, Integer::sum));
                    if (kind.equals("suit-fire")) {
                        assertThat(game.state().waitingFor())
                                .allMatch(id -> !game.seat(id)
                                        .view()
                                        .rows(SlipRow.class)
                                        .isEmpty());
                    }
                }
                assertThat(wait).as("the table does not come back to a step").isEqualTo(waits.get(waits.size() - 1));
                game.play(view.seat(), players.get(view.seat()).choose(game.seat(view.seat())));
            }

            System.out.println(game.seat("a").view().rows(CardRow.class).size() + " cards, " + waits.size()
                    + " waits; busy in " + busy);
            assertThat(waits).allMatch(wait -> wait.startsWith("suit-move") || wait.startsWith("suit-fire"));
            // A command that has lost all its troops has nothing left to plan.
            busy.keySet()
                    .removeIf(seat -> game.truth().units().stream()
                            .noneMatch(unit -> unit.seat().equals(seat) && unit.isInPlay() && unit.isTroops()));
            assertThat(busy)
                    .hasSizeGreaterThan(5)
                    .allSatisfy((seat, times) -> assertThat(2 * times).isGreaterThanOrEqualTo(waits.size()));
        }
    }

    private static TableGame blind(long seed) {
        NewGame choices = new NewGame(
                Mixes.BLIND, List.of(), List.of(), Map.of("blind-commands.players", "8"), Optional.of(seed));
        return TableGame.start(Mixes.REGISTRY, Mixes.scenario(Mixes.BLIND), choices);
    }

    private static Stream<String> seats(TableGame game) {
        return game.referee.scenario().seats().stream().map(Seat::id);
    }

    private static Command aMove(SeatSession seat) {
        String unit = seat.view().prompt().orElseThrow().movable().get(0);
        Hex to = seat.reach(unit).stream()
                .map(Destination::hex)
                .filter(hex -> hex.distanceTo(hexOf(seat, unit)) == 1)
                .findFirst()
                .orElseThrow();
        return Command.of("move", unit, seat.scenario().map().label(to));
    }

    private static Hex hexOf(SeatSession seat, String unit) {
        return seat.view().counters().stream()
                .filter(counter -> counter.id().equals(unit))
                .findFirst()
                .orElseThrow()
                .hex();
    }
}
