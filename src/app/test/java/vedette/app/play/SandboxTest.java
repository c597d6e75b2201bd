package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import vedette.api.army.Arm;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.fact.Face;
import vedette.api.play.Guess;
import vedette.api.play.NewGame;
import vedette.api.play.Sandbox;
import vedette.api.play.SeatSession;
import vedette.api.scenario.Seat;
import vedette.api.view.Counter;
import vedette.api.view.Pieces;
import vedette.api.view.SeatView;
import vedette.bot.RandomPlayer;
import vedette.engine.data.Value;
import vedette.engine.journal.GameState;
import vedette.host.dice.HmacDice;

/** A sandbox fits what its seat knows, and plays as the game does. */
class SandboxTest {

    static Stream<String> scenarios() {
        return Stream.of(
                "gettysburg-mcpherson",
                "chickamauga-jays-mill",
                "gettysburg-pickett",
                "gettysburg-day-2",
                "gettysburg-day-1",
                "chickamauga",
                "gettysburg",
                "gettysburg-staff",
                "blind-valley");
    }

    /** The secrets are laid over the seat's own sandbox, which must have worked out the rest of the turn for itself. */
    @ParameterizedTest
    @ValueSource(strings = {"gettysburg-mcpherson", "chickamauga-jays-mill", "gettysburg-staff", "blind-valley"})
    void givenEverySecretItAgreesWithTheGameForAWholeTurn(String id) {
        playBeside(id);
    }

    @ParameterizedTest
    @Tag("soak")
    @MethodSource("scenarios")
    void andInEveryScenario(String id) {
        playBeside(id);
    }

    private static void playBeside(String id) {
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario(id), Mixes.usual(id, 4));
        RandomPlayer player = new RandomPlayer(4);
        LocalDateTime start = game.state().clock();
        while (game.state().clock().equals(start)) {
            game.play(game.asked(), player.choose(game.seat(game.asked())));
        }
        LocalDateTime turn = game.state().clock();
        Sandbox sandbox = game.referee.sandbox(withStepsOf(imagined(game, 1), game.state()), HmacDice.seeded(4));
        int commands = 0;
        for (; game.state().clock().equals(turn); commands++) {
            String seat = game.asked();
            Command command = player.choose(game.seat(seat));
            assertThat(game.play(seat, command)).isEmpty();
            sandbox = sandbox.after(seat, command).allowed().orElseThrow();
            assertThat(sandbox.waitingFor()).isEqualTo(game.state().waitingFor());
            assertThat(sandbox.pieces())
                    .containsExactlyElementsOf(
                            Pieces.of(game.seat(Seat.UMPIRE).view()).byId().values());
        }
        assertThat(commands).isPositive();
        assertThat(sandbox.clock()).isEqualTo(game.state().clock());
        assertThat(sandbox.view(Seat.UMPIRE).score())
                .isEqualTo(game.seat(Seat.UMPIRE).view().score());
    }

    @Test
    void atAnyPromptItFitsWhatTheSeatKnowsAndPlaysOn() {
        Stream<NewGame> games = Stream.of(
                        LongStream.range(2, 4).mapToObj(seed -> Mixes.draw(Mixes.SMALL, seed, 60)),
                        Stream.of(Mixes.usual(Mixes.SMALL, 6), Mixes.usual(Mixes.BLIND, 5)),
                        Mixes.sample(7, 2))
                .flatMap(some -> some);

        assertThat(Batch.<String>play(games, choices -> imagineThroughout(choices, 110)))
                .containsKeys(
                        "set-up",
                        "movement",
                        "defensive-fire",
                        "offensive-fire",
                        "approach-march",
                        "card",
                        "card-move",
                        "attack",
                        "answer",
                        "suit-move",
                        "headquarters");
    }

    @Test
    @Tag("soak")
    void andUnderEveryRuleAloneAndEveryPair() {
        assertThat(Batch.<String>play(
                        Stream.concat(
                                Mixes.singlesAndPairs(7000).stream(),
                                scenarios().map(id -> Mixes.usual(id, 9))),
                        choices -> imagineThroughout(choices, 120)))
                .containsKey("answer");
    }

    @Test
    void aGuessSaysWhatIsUnderAMarkerAndTheSeedDrawsTheRest() {
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario(Mixes.SMALL), Mixes.usual(Mixes.SMALL, 1))
                .play("done", "done");
        SeatSession seat = game.seat("confederate");
        Counter marker = seat.view().counters().stream()
                .filter(counter ->
                        counter.face() == Face.MARKER && counter.arm().isEmpty())
                .findFirst()
                .orElseThrow();

        Sandbox guessed = seat.imagine(List.of(new Guess(marker.id(), "Meredith", 5)), 1)
                .allowed()
                .orElseThrow();

        assertThat(guessed.pieces())
                .filteredOn(piece -> piece.id().equals("Meredith"))
                .singleElement()
                .satisfies(piece -> {
                    assertThat(piece.hexes()).containsExactly(marker.hex());
                    assertThat(game.truth().unit("Meredith").profile().strength() - piece.casualties())
                            .isEqualTo(5);
                });
        assertThat(LongStream.range(0, 5)
                        .mapToObj(seed -> seat.imagine(List.of(), seed)
                                .allowed()
                                .orElseThrow()
                                .view("union")
                                .hand())
                        .distinct())
                .hasSizeGreaterThan(1);
        assertThat(game.seat("union").imagine(List.of(), 1).refusal()).isPresent();
    }

    private static Map<String, Integer> imagineThroughout(NewGame choices, int commands) {
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario(choices.scenario()), choices);
        RandomPlayer player = new RandomPlayer(choices.seed().orElseThrow());
        Map<String, Integer> prompts = new HashMap<>();
        for (int given = 0; given < commands && !game.isOver(); given++) {
            String seat = game.asked();
            SeatView view = game.seat(seat).view();
            String kind = view.prompt().orElseThrow().kind();
            Command command = player.choose(game.seat(seat));
            if (prompts.getOrDefault(kind, 0) < 2 || given % 25 == 0) {
                prompts.merge(kind, 1, Integer::sum);
                Sandbox sandbox =
                        game.seat(seat).imagine(List.of(), given).allowed().orElseThrow();
                assertThat(troops(sandbox.view(seat)))
                        .as("the troops that %s imagines", seat)
                        .isEqualTo(troops(view));
                assertThat(sandbox.view(seat).hand()).isEqualTo(view.hand());
                assertThat(steps(imagined(game, given)))
                        .as("the steps under %s", kind)
                        .isEqualTo(steps(game.state()));
                playToTheNextTurn(sandbox.after(seat, command).allowed().orElseThrow(), view.clock());
            }
            assertThat(game.play(seat, command)).isEmpty();
        }
        return prompts;
    }

    private static void playToTheNextTurn(Sandbox start, LocalDateTime turn) {
        Sandbox sandbox = start;
        for (int given = 0; !sandbox.waitingFor().isEmpty() && sandbox.clock().equals(turn); given++) {
            assertThat(given).as("commands in one turn").isLessThan(200);
            String seat = sandbox.waitingFor().get(0);
            Command onward = sandbox.view(seat).prompt().orElseThrow().offers().ofKind(Offer.Kind.PROCEED).stream()
                    .map(Offer::command)
                    .findFirst()
                    .orElse(Command.of("attack", "cancel"));
            sandbox = sandbox.after(seat, onward).allowed().orElseThrow();
        }
    }

    /** Where each is and what face it shows. An imagined leader may be seen where the true one is not. */
    private static List<String> troops(SeatView view) {
        return view.counters().stream()
                .filter(counter -> counter.arm().filter(Arm::isStaff).isEmpty() && !counter.has("tail"))
                .map(counter -> counter.hex() + " " + counter.id() + " " + counter.face() + " " + counter.name()
                        + counter.formation() + counter.facing() + counter.tail())
                .sorted()
                .toList();
    }

    private static GameState imagined(TableGame game, long seed) {
        return game.referee
                .imaginedState(game.state().only(game.asked()), game.asked(), List.of(), seed)
                .allowed()
                .orElseThrow();
    }

    /** Who attacks which hex in a combat is the attacker's secret, so only its place on the stack is compared. */
    private static List<Value> steps(GameState state) {
        return state.truth().keys("step").stream()
                .map(key -> state.truth().cell("step", key).orElseThrow().plain())
                .map(step -> step.as(Value.Fields.class).fields().get("kind").equals(new Value.Text("card-combat"))
                        ? new Value.Text("card-combat")
                        : step)
                .toList();
    }

    private static GameState withStepsOf(GameState imagined, GameState truth) {
        GameState state = truth;
        for (String key : truth.truth().keys("step")) {
            state = state.with(Seat.UMPIRE, "step", key, Optional.empty());
        }
        for (String key : imagined.truth().keys("step")) {
            state = state.with(Seat.UMPIRE, "step", key, imagined.truth().cell("step", key));
        }
        return state;
    }
}
