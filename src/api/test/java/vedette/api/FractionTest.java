package vedette.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FractionTest {
    @ParameterizedTest
    @CsvSource({
        "2, 2, 1",
        "+1, 1, 1",
        "1½, 3, 2",
        "1 1/2, 3, 2",
        "3/2, 3, 2",
        "12/3, 4, 1",
        "1.5, 3, 2",
        "-¼, -1, 4",
        "-1/2, -1, 2"
    })
    void readsTheWaysThatPeopleWriteOne(String text, int numerator, int denominator) {
        assertThat(Fraction.parse(text)).contains(new Fraction(numerator, denominator));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "1/0", "half", "1.5½", "999999.999 1/997", "1234567"})
    void refusesOtherText(String text) {
        assertThat(Fraction.parse(text)).isEmpty();
    }

    @Property
    void readsBackWhatItPrints(
            @ForAll @IntRange(min = -999, max = 999) int numerator,
            @ForAll @IntRange(min = 1, max = 99) int denominator) {
        Fraction value = new Fraction(numerator, denominator);
        assertThat(Fraction.parse(value.toString())).contains(value);
    }

    @Test
    void isExactAndInLowestTerms() {
        assertThat(new Fraction(1, 3).plus(new Fraction(1, 6))).isEqualTo(Fraction.HALF);
        assertThat(new Fraction(2, -4))
                .isEqualTo(Fraction.ZERO.minus(Fraction.HALF))
                .hasToString("-½");
        assertThat(new Fraction(-1, 2).floor()).isEqualTo(-1);
        assertThat(new Fraction(2, 3)).isGreaterThan(new Fraction(3, 5));
    }

    @Test
    void theChancesOfSixDiceAddUpWithoutOverflow() {
        Fraction chance = new Fraction(1, 46_656);
        assertThat(chance.plus(chance)).isEqualTo(new Fraction(1, 23_328));
    }

    @Test
    void aResultTooLargeToHoldThrows() {
        assertThatThrownBy(() -> Fraction.of(100_000).times(100_000)).isInstanceOf(ArithmeticException.class);
    }
}
