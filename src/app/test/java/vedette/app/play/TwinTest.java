package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.session.NewGame;
import vedette.api.session.SeatSession;
import vedette.engine.referee.Registry;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.RuleModule;
import vedette.host.content.Content;
import vedette.host.report.ViewText;
import vedette.ui.paint.MapPicture;

/** Change only what a seat cannot know, play on, and all that it is shown must stay the same. */
class TwinTest {
    private static final Registry REGISTRY = Registry.installed();
    private static final String SMALL = "gettysburg-mcpherson";

    @Test
    void noKindOfSecretShows() {
        assertEveryKindCompared(Stream.concat(pairs(SMALL, 1, 4, 300), pairs("gettysburg-day-1", 5, 2, 120)));
    }

    @Test
    @Tag("soak")
    void noKindOfSecretShowsInManyGames() {
        assertEveryKindCompared(Stream.concat(pairs(SMALL, 100, 80, 2000), pairs("gettysburg-day-1", 200, 8, 1200)));
    }

    @Test
    void aPlantedLeakIsCaught() {
        List<RuleModule> modules = new ArrayList<>(List.of(new Gossip()));
        ServiceLoader.load(RuleModule.class).forEach(modules::add);
        Registry registry = new Registry(modules);
        TableGame game = TableGame.start(
                registry,
                Content.scenario(SMALL),
                new NewGame(SMALL, List.of("gossip"), List.of(), Map.of(), Optional.of(1L)));

        assertThatThrownBy(() -> new Twins(1).play(game, 300))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Rumour");
    }

    @Test
    void thePictureAndTheExportsOfTwinsAreTheSame() {
        Scenario scenario = Content.scenario(SMALL);
        TableGame game = TableGame.start(
                        REGISTRY, scenario, new NewGame(SMALL, List.of(), List.of(), Map.of(), Optional.of(1L)))
                .play("done", "done", "done");
        Secret.Twin twin = Secret.IDENTITY
                .make(new Forgery(game, "union", "confederate", new SplittableRandom(1)))
                .orElseThrow();
        SeatSession first = game.withState(game.state()).play("pass").seat("confederate");
        SeatSession second = game.withState(twin.state()).play("pass").seat("confederate");

        assertThat(ViewText.lines(second)).isEqualTo(ViewText.lines(first));
        assertThat(MapPicture.png(scenario, second.view(), Content::style))
                .isEqualTo(MapPicture.png(scenario, first.view(), Content::style));
    }

    private static Stream<Map<Secret, Integer>> pairs(String id, long firstSeed, int games, int mostCommands) {
        Scenario scenario = Content.scenario(id);
        return LongStream.range(firstSeed, firstSeed + games).parallel().mapToObj(seed -> {
            NewGame choices = Mixes.draw(REGISTRY, id, seed, 85);
            Twins twins = new Twins(seed);
            try {
                twins.play(TableGame.start(REGISTRY, scenario, choices), mostCommands);
            } catch (AssertionError e) {
                throw new AssertionError("In " + choices + ": " + e.getMessage(), e);
            }
            return twins.compared;
        });
    }

    private static void assertEveryKindCompared(Stream<Map<Secret, Integer>> games) {
        Map<Secret, Integer> compared = new EnumMap<>(Secret.class);
        games.toList().forEach(game -> game.forEach((secret, times) -> compared.merge(secret, times, Integer::sum)));
        System.out.println("Twins compared: " + compared);
        assertThat(compared).containsOnlyKeys(Secret.values());
    }

    /** Tells each side how many boxes its enemy's rosters have. */
    private static final class Gossip implements RuleModule {
        @Override
        public RuleInfo info() {
            return RuleInfo.of(RuleInfo.Kind.OPTION, "gossip", "Gossip", "A leak.");
        }

        @Override
        public void install(Installer book) {
            book.add(Engine.AFTER_LOOKING, play -> {
                int boxes = play.units().stream()
                        .mapToInt(unit -> unit.profile().strength())
                        .sum();
                play.tell(
                        Audience.EVERYONE, News.report("gossip", "Rumour has it that there are " + boxes + " boxes."));
            });
        }
    }
}
