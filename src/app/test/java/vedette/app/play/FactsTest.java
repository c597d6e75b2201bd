package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vedette.api.command.Command;
import vedette.api.fact.Fact;
import vedette.api.fact.PieceFact;
import vedette.api.fact.RuleFact;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.view.Pieces;
import vedette.api.view.SeatView;
import vedette.bot.RandomPlayer;
import vedette.engine.piece.Unit;
import vedette.engine.referee.Registry;
import vedette.engine.rule.Appearance;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;

/** A seat's facts lead from each of its views to the next, and looking only at what has changed misses nothing. */
class FactsTest {

    private static Stream<NewGame> games(long seed, int each) {
        return Stream.of(
                        LongStream.range(seed, seed + 2L * each).mapToObj(mix -> Mixes.draw(Mixes.SMALL, mix, 75)),
                        LongStream.range(seed, seed + each).mapToObj(mix -> Mixes.draw(Mixes.BLIND, mix, 50)),
                        Mixes.sample(seed, 2 * each))
                .flatMap(some -> some);
    }

    @Test
    void factsGiveTheNextViewsCounters() {
        assertThat(Batch.<String>play(games(1, 1), choices -> followFacts(choices, 150)))
                .containsKeys(
                        "sighted",
                        "vanished",
                        "moved",
                        "formed",
                        "turned",
                        "strength-changed",
                        "morale-changed",
                        "fired",
                        "morale-checked",
                        "retreated",
                        "attacked",
                        "eliminated",
                        "card-played");
    }

    @Test
    void lookingAtWhatHasChangedRulesAsLookingAtEverything() {
        assertThat(Batch.<String>play(games(11, 1), choices -> lookBothWays(choices, 120)))
                .containsKey("commands");
    }

    @Test
    @Tag("soak")
    void bothHoldInManyGames() {
        List<NewGame> games = Stream.concat(
                        games(100, 20),
                        Stream.of(
                                Mixes.usual("gettysburg-day-2", 1),
                                Mixes.draw("gettysburg-day-1", 2, 60),
                                Mixes.usual("chickamauga-jays-mill", 3)))
                .toList();
        assertThat(Batch.<String>play(games.stream(), choices -> followFacts(choices, 900)))
                .containsKey("moved");
        assertThat(Batch.<String>play(games.stream(), choices -> lookBothWays(choices, 900)))
                .containsKey("commands");
    }

    private static Map<String, Integer> followFacts(NewGame choices, int commands) {
        TableGame game = TableGame.start(Mixes.REGISTRY, Mixes.scenario(choices.scenario()), choices);
        RandomPlayer player = new RandomPlayer(choices.seed().orElseThrow());
        List<String> seats = Audience.EVERYONE.seats(game.truth().scenario());
        Map<String, SeatView> views = new HashMap<>();
        seats.forEach(seat -> views.put(seat, game.seat(seat).view()));
        Map<String, Integer> kinds = new HashMap<>();
        for (int given = 0; given < commands && !game.isOver(); given++) {
            Command command = player.choose(game.seat(game.asked()));
            assertThat(game.play(game.asked(), command)).isEmpty();
            for (String seat : seats) {
                SeatView next = game.seat(seat).view();
                SeatView last = views.put(seat, next);
                List<Fact> facts = Pieces.factsBetween(last, next);
                assertThat(Pieces.of(last).after(facts).byId())
                        .as("what %s knows after %s", seat, command)
                        .isEqualTo(Pieces.of(next).byId());
                facts.forEach(fact -> kinds.merge(fact.kind(), 1, Integer::sum));
                if (!seat.equals(Seat.UMPIRE)) {
                    assertNamesNoEnemy(game, seat, facts);
                }
            }
        }
        return kinds;
    }

    private static void assertNamesNoEnemy(TableGame game, String seat, List<Fact> facts) {
        List<String> named = new ArrayList<>();
        for (Fact fact : facts) {
            if (fact instanceof RuleFact stated) {
                stated.naming(piece -> named.add(piece) ? piece : "");
            } else {
                named.add(((PieceFact) fact).piece());
            }
        }
        String side = game.truth().scenario().seat(seat).side();
        assertThat(named)
                .noneMatch(id -> game.truth()
                        .get(Unit.SLICE, id)
                        .filter(unit -> !unit.side().equals(side))
                        .isPresent());
    }

    private static Map<String, Integer> lookBothWays(NewGame choices, int commands) {
        List<RuleModule> modules = new ArrayList<>(Mixes.REGISTRY.found());
        modules.add(new FullPass());
        Scenario scenario = Mixes.scenario(choices.scenario());
        TableGame quick = TableGame.start(Mixes.REGISTRY, scenario, choices);
        TableGame full = TableGame.start(new Registry(modules), scenario, choices);
        RandomPlayer player = new RandomPlayer(choices.seed().orElseThrow());
        int given = 0;
        for (; given < commands && !quick.isOver(); given++) {
            String seat = quick.asked();
            Command command = player.choose(quick.seat(seat));
            assertThat(quick.play(seat, command)).isEmpty();
            assertThat(full.play(seat, command)).isEmpty();
            assertThat(quick.lastEntry()).isEqualTo(full.lastEntry());
        }
        return Map.of("commands", given);
    }

    /** An appearance that is not local makes every look a full one. */
    private static final class FullPass implements RuleModule {
        @Override
        public RuleInfo info() {
            return RuleInfo.of(RuleInfo.Kind.BASE, "full-pass", "Full pass", "It changes nothing.");
        }

        @Override
        public void install(Installer book) {
            book.add(Engine.APPEARANCES, Appearance.masking((truth, viewer, stand, soFar) -> soFar));
        }
    }
}
