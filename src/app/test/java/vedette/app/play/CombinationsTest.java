package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Any two rules can be played together, but for the pairs that are refused in plain words. */
class CombinationsTest {
    private static final List<String> BLIND = List.of("blind-commands", "secret-orders", "spotting");
    private static final List<String> STAFF =
            List.of("fire-requests", "message-friction", "off-map-command", "op-sheets");

    @Test
    @Tag("soak")
    void onlyThePairsThatConflictAreRefused() {
        Stream<List<String>> conflicts = Stream.of(
                        across(List.of("alternating-turns"), List.of("spotting", "suit-draw", "time-cards")),
                        across(List.of("suit-draw"), List.of("time-cards")),
                        across(List.of("command-stands"), List.of("concealment")),
                        across(BLIND, List.of("time-cards", "vp-awards")),
                        across(BLIND, STAFF))
                .flatMap(pairs -> pairs);

        assertThat(Mixes.pairs().stream().filter(pair -> Mixes.only(pair, 0).isEmpty()))
                .containsExactlyInAnyOrderElementsOf(conflicts.toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        gettysburg-mcpherson | alternating-turns | concealment command-stands | The rules command-stands and concealment cannot be played together.
        blind-valley         | time-cards        | blind-commands             | The rules blind-commands and time-cards cannot be played together.
        blind-valley         | alternating-turns | spotting                   | A game needs exactly one sequence of play; this one has alternating-turns and suit-draw.
        gettysburg-mcpherson | suit-draw         | blind-commands             | needs a scenario, such as blind-valley, in which each player has one brigade
        """)
    void aRefusalNamesItsCause(String scenario, String sequence, String rules, String words) {
        assertThat(Mixes.objection(Mixes.game(scenario, sequence, List.of(rules.split(" ")), 1))
                        .orElseThrow())
                .contains(words);
    }

    private static Stream<List<String>> across(List<String> some, List<String> others) {
        return some.stream()
                .flatMap(one -> others.stream()
                        .map(other -> Stream.of(one, other).sorted().toList()));
    }
}
