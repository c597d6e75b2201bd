package vedette.api.army;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FireLevelTest {
    @ParameterizedTest
    @CsvSource({"0, 0, ''", "1, 3, C", "4, 6, B", "7, 11, A", "12, 16, AB", "17, 21, AA", "22, 26, AAB", "27, 60, AAA"})
    void strengthGivesTheLevelOfTheRulebook(int least, int most, String letters) {
        assertThat(IntStream.rangeClosed(least, most).mapToObj(strength -> FireLevel.letters(FireLevel.of(strength))))
                .containsOnly(letters);
    }

    @ParameterizedTest
    @CsvSource({
        "2, 2, C C",
        "4, 2, B B",
        "4, 3, B C C",
        "6, 2, A B",
        "6, 3, B B B",
        "8, 2, A A",
        "8, 3, A B B",
        "10, 3, A A B",
        "12, 2, AB AB",
        "12, 3, A A A",
        "12, 1, AAA"
    })
    void anExtendedLineSharesWholeLevels(int points, int hexes, String shares) {
        assertThat(FireLevel.shared(points, hexes)).map(FireLevel::letters).containsExactly(shares.split(" "));
    }

    @Test
    void aLineTooWeakForItsHexesGainsNoFire() {
        assertThat(FireLevel.shared(FireLevel.B, 3)).containsExactly(1, 1, 0);
    }
}
