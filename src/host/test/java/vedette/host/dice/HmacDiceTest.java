package vedette.host.dice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vedette.engine.journal.Dice;

class HmacDiceTest {
    private static final LocalDateTime NOON = LocalDateTime.parse("1863-07-01T12:00");
    private static final int MANY_SIDES = 1_000_000_000;

    /** The figures were worked out apart from this code, by the recipe in docs/saves.md. */
    @Test
    void aSeedGivesThePromisedDice() {
        Dice dice = HmacDice.seeded(1863);
        assertThat(IntStream.range(0, 8).map(count -> dice.roll(new Dice.Draw(NOON, "fire", "Krzyżanowski", count, 6))))
                .containsExactly(4, 5, 4, 2, 4, 2, 4, 3);
    }

    @Test
    void everyPartOfADrawAndTheSecretCount() {
        HmacDice dice = HmacDice.fresh();
        Dice.Draw draw = new Dice.Draw(NOON, "fire", "Archer", 0, MANY_SIDES);
        assertThat(HmacDice.of(dice.secret()).roll(draw)).isEqualTo(dice.roll(draw));
        assertThat(HmacDice.fresh().secret()).isNotEqualTo(dice.secret());
        Dice fixed = HmacDice.seeded(1);
        assertThat(List.of(
                        fixed.roll(draw),
                        HmacDice.seeded(2).roll(draw),
                        fixed.roll(new Dice.Draw(NOON.plusMinutes(30), "fire", "Archer", 0, MANY_SIDES)),
                        fixed.roll(new Dice.Draw(NOON, "morale", "Archer", 0, MANY_SIDES)),
                        fixed.roll(new Dice.Draw(NOON, "fire", "Davis", 0, MANY_SIDES)),
                        fixed.roll(new Dice.Draw(NOON, "fireA", "rcher", 0, MANY_SIDES)),
                        fixed.roll(new Dice.Draw(NOON, "fire", "Archer", 1, MANY_SIDES))))
                .doesNotHaveDuplicates();
    }

    @Test
    void pairsOfDiceFallEvenly() {
        Dice dice = HmacDice.seeded(1);
        int[] counts = new int[36];
        for (int pair = 0; pair < 18_000; pair++) {
            int first = dice.roll(new Dice.Draw(NOON, "fire", "", 2 * pair, 6));
            int second = dice.roll(new Dice.Draw(NOON, "fire", "", 2 * pair + 1, 6));
            counts[6 * (first - 1) + second - 1]++;
        }
        double chiSquared = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow(count - 500, 2) / 500)
                .sum();
        // Fair dice exceed this, at 35 degrees of freedom, once in a thousand.
        assertThat(chiSquared).isLessThan(66.6);
    }
}
