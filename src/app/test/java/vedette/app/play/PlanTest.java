package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.fact.Face;
import vedette.api.map.Hex;
import vedette.api.play.NewGame;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;
import vedette.api.view.Track;
import vedette.bot.RandomPlayer;
import vedette.content.formats.Content;
import vedette.engine.referee.Plan;
import vedette.engine.referee.Registry;

/** A seat plans on its own knowledge, and the umpire's copy carries out as much as is still possible. */
class PlanTest {
    private static final String ID = "gettysburg-mcpherson";
    private static final Scenario SCENARIO = Content.scenario(ID);
    private static final Map<String, String> CARDS =
            Map.of("time-cards.answers", "never", "time-cards.confederate-opening", "directed-move assault");

    @ParameterizedTest
    @ValueSource(strings = {"alternating-turns", "time-cards"})
    @Tag("soak")
    void aWholeGameCanBePlayedByPlans(String sequence) {
        TableGame game =
                start(sequence, sequence.equals("time-cards") ? CARDS : Map.of("alternating-turns.defence", "auto"));
        int plans = playByPlans(game, 4);

        if (sequence.equals("alternating-turns")) {
            assertThat(plans)
                    .as("one for each set-up, and one for each player turn")
                    .isEqualTo(2 + 2 * 8);
        }
        assertThat(game.seat("union").view().dispatches()).anyMatch(dispatch -> dispatch.kind() == Dispatch.Kind.FIRE);
    }

    @Test
    @Tag("soak")
    void manyGamesWithAnyRulesCanBePlayedByPlans() {
        Registry registry = Registry.installed();
        LongStream.range(0, 44).parallel().forEach(seed -> {
            String id = seed < 4 ? "gettysburg-day-1" : ID;
            assertThat(playByPlans(TableGame.start(registry, Content.scenario(id), Mixes.draw(id, seed, 75)), seed))
                    .isPositive();
        });
    }

    @Test
    @Tag("soak")
    void blindGamesOfFourPlayersWithManyRulesCanBePlayedByPlans() {
        for (long seed = 0; seed < 4; seed++) {
            List<String> with = List.of(
                    seed % 2 == 0 ? "concealment" : "command-stands",
                    "lost-in-woods",
                    "road-column",
                    "hidden-reinforcements",
                    "leader-recovery",
                    "orders",
                    "split-fire");
            NewGame four =
                    new NewGame(Mixes.BLIND, with, List.of(), Map.of("blind-commands.players", "4"), Optional.of(seed));
            assertThat(playByPlans(TableGame.start(Mixes.REGISTRY, Mixes.scenario(Mixes.BLIND), four), seed))
                    .isPositive();
        }
    }

    @Test
    void aPlanDoesNotTurnAUnitInSightBackIntoAStand() {
        NewGame stands = new NewGame(
                ID,
                List.of("command-stands", "alternating-turns"),
                List.of("concealment", "observation"),
                Map.of("command-stands.rehide", "yes"),
                Optional.of(1L));
        Plan empty = TableGame.start(Mixes.REGISTRY, SCENARIO, stands).plan("confederate");
        List<String> shown = shownToTheEnemy(empty);

        assertThat(shown).isNotEmpty();
        assertThat(shownToTheEnemy(planned(empty, "standing all hold"))).isEqualTo(shown);
    }

    private static List<String> shownToTheEnemy(Plan plan) {
        return plan.view(true).counters().stream()
                .filter(counter -> counter.face() == Face.FRIEND
                        && counter.arm().orElseThrow().fights())
                .filter(counter -> counter.badges().stream()
                        .noneMatch(badge -> badge.kind().equals("concealed")))
                .map(Counter::name)
                .toList();
    }

    @Test
    void aPlanShowsItsMovesAndCanBeUndone() {
        Plan empty = start("alternating-turns", Map.of()).play("done", "done").plan("confederate");
        Plan plan = planned(empty, "move Davis 2413");

        assertThat(plan.view(true).counters())
                .anyMatch(counter ->
                        counter.name().equals("Davis") && counter.hex().equals(new Hex(24, 13)));
        assertThat(plan.orders())
                .map(Command::toString)
                .containsExactly("planned 1863-07-01T09:00 movement move Davis 2313 2413");
        assertThat(plan.after(Command.UNDO).allowed().orElseThrow().view(true)).isEqualTo(empty.view(true));
    }

    @Test
    void anInterruptedUnitStopsAndTheRestGoOn() {
        TableGame game = start("alternating-turns", Map.of()).play("done", "done");
        Plan plan = planned(game.plan("confederate"), "move Davis 2313 2413 2514 2613", "move Archer 2115");

        game.carryOut("confederate", plan.orders());

        assertThat(game.truth().unit("Davis").hex()).isEqualTo(new Hex(25, 14));
        assertThat(game.truth().unit("Archer").hex()).isEqualTo(new Hex(21, 15));
        assertThat(texts(game)).contains("Davis is stopped short.");
    }

    @Test
    void aMoveThatIsNoLongerPossibleGoesAsFarAsItCan() {
        TableGame game = start("alternating-turns", Map.of()).play("done", "done");
        Plan plan = planned(game.plan("confederate"), "move Davis 2213 2214 2215 2216");
        assertThat(game.play(Seat.UMPIRE, Command.parse("correct morale Davis disorganized because it is a test")))
                .isEmpty();

        game.carryOut("confederate", plan.orders());

        assertThat(game.truth().unit("Davis").hex()).isEqualTo(new Hex(22, 15));
        assertThat(texts(game)).anyMatch(text -> text.endsWith("cannot be carried out as planned."));
    }

    @Test
    void aCardThatIsNoLongerLegalReturnsUnspent() {
        TableGame game = start("time-cards", CARDS).play("done", "done", "done");
        assertThat(game.play(Seat.UMPIRE, Command.parse("correct place Davis 2414 because it is a test")))
                .isEmpty();
        Plan plan = planned(game.plan("confederate"), "play assault", "attack Davis 2614", "done");
        assertThat(plan.isComplete()).isTrue();
        assertThat(game.play(Seat.UMPIRE, Command.parse("correct morale Davis routed because it is a test")))
                .isEmpty();

        game.carryOut("confederate", plan.orders());

        SeatView view = game.seat("confederate").view();
        assertThat(view.prompt().orElseThrow().kind()).isEqualTo("card");
        assertThat(view.hand()).anyMatch(card -> card.id().equals("assault"));
        assertThat(view.tracks()).contains(new Track("time", "Time left", 12, 12));
        assertThat(texts(game)).contains("Your order \"attack Davis 2614\" is skipped.");
    }

    @Test
    void anOrderForAnotherMomentOrForAnEnemyUnitIsSkipped() {
        TableGame game = start("alternating-turns", Map.of()).play("done", "done");
        SeatView union = game.seat("union").view();

        game.carryOut(
                "confederate",
                Stream.of(
                                "planned 1863-07-01T09:30 movement done",
                                "planned 1863-07-01T09:00 movement face Gamble E",
                                "planned 1863-07-01T09:00 movement undo")
                        .map(Command::parse)
                        .toList());

        assertThat(texts(game))
                .filteredOn(text -> text.endsWith(" is skipped."))
                .hasSize(3);
        assertThat(game.seat("union").view()).isEqualTo(union);
    }

    /** Plays to the end with random plans, and says how many it took. */
    private static int playByPlans(TableGame game, long seed) {
        RandomPlayer player = new RandomPlayer(seed);
        int plans = 0;
        while (!game.isOver()) {
            String seat = game.asked();
            Plan plan = game.plan(seat);
            while (!plan.isComplete()) {
                SeatSession session = session(game.referee.scenario(), plan);
                Command command = Stream.generate(() -> player.choose(session))
                        .filter(choice -> !Set.of("defend", "answers").contains(choice.verb()))
                        .findFirst()
                        .orElseThrow();
                plan = plan.after(command).allowed().orElseThrow();
            }
            game.carryOut(seat, plan.orders());
            Invariants.check(game.seat(Seat.UMPIRE).view());
            assertThat(++plans).as("plans, in a game that should end").isLessThan(1000);
        }
        Invariants.checkAccounts(game.entries(), game.referee.balances(game.state()));
        return plans;
    }

    private static TableGame start(String sequence, Map<String, String> settings) {
        return TableGame.start(
                Registry.installed(),
                SCENARIO,
                new NewGame(ID, List.of(sequence), List.of("prisoners", "shot-and-shell"), settings, Optional.of(4L)));
    }

    private static Plan planned(Plan start, String... commands) {
        Plan plan = start;
        for (String command : commands) {
            Verdict<Plan> next = plan.after(Command.parse(command));
            assertThat(next.refusal()).isEmpty();
            plan = next.allowed().orElseThrow();
        }
        return plan;
    }

    private static List<String> texts(TableGame game) {
        return game.seat("confederate").view().dispatches().stream()
                .map(Dispatch::text)
                .toList();
    }

    private static SeatSession session(Scenario scenario, Plan plan) {
        SeatView view = plan.view(true);
        return new SeatSession() {
            @Override
            public Scenario scenario() {
                return scenario;
            }

            @Override
            public SeatView view() {
                return view;
            }

            @Override
            public List<Destination> reach(String unit) {
                return plan.reach(unit);
            }

            @Override
            public Verdict<Preview> preview(Command command) {
                return plan.preview(command);
            }

            @Override
            public Optional<Refusal> play(List<Command> commands) {
                throw new AssertionError("The random player only chooses");
            }
        };
    }
}
