package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vedette.api.scenario.RuleInfo;
import vedette.api.session.NewGame;
import vedette.engine.referee.Registry;

/** Random games with random options end, with no crash or dead end, and with every part of the game in use. */
class RandomGamesTest {
    private static final Registry REGISTRY = Registry.installed();

    @TempDir
    Path folder;

    @Test
    void aFewSeededGamesEnd() {
        play(Stream.concat(
                games("gettysburg-mcpherson", 1, 10), Stream.of(Mixes.draw(REGISTRY, "gettysburg-day-1", 11, 100))));
    }

    @Test
    @Tag("soak")
    void fiveHundredGamesEnd() {
        play(Stream.concat(games("gettysburg-mcpherson", 1000, 450), games("gettysburg-day-1", 2000, 50)));
    }

    private static Stream<NewGame> games(String scenario, long firstSeed, int number) {
        return LongStream.range(firstSeed, firstSeed + number)
                .mapToObj(seed -> Mixes.draw(REGISTRY, scenario, seed, 65));
    }

    private void play(Stream<NewGame> games) {
        SortedMap<String, Integer> counts = new TreeMap<>();
        games.toList().parallelStream()
                .map(this::play)
                .toList()
                .forEach(game -> game.forEach((what, times) -> counts.merge(what, times, Integer::sum)));
        System.out.println("Random games: " + counts);
        Stream.of(
                        Stream.of("moves", "shots", "close combats", "routs", "undos", "reloads"),
                        Mixes.ids(REGISTRY, RuleInfo.Kind.OPTION).stream().map(id -> "rule " + id),
                        Mixes.ids(REGISTRY, RuleInfo.Kind.SEQUENCE).stream().map(id -> "rule " + id))
                .flatMap(names -> names)
                .forEach(what ->
                        assertThat(counts.getOrDefault(what, 0)).as(what).isPositive());
    }

    private SortedMap<String, Integer> play(NewGame choices) {
        try {
            return new RandomGame(REGISTRY, folder, choices).play();
        } catch (IOException | RuntimeException | AssertionError e) {
            throw new AssertionError("In " + choices + ": " + e, e);
        }
    }
}
