package vedette.brigade.extension;

import java.util.Optional;
import java.util.function.BiPredicate;
import vedette.engine.rule.Situation;

/** One reason that a number may be larger or smaller. It is run on a seat's knowledge too, for previews. */
@FunctionalInterface
public interface Modifier<T> {
    Optional<Adjustment> apply(Situation situation, T subject);

    /** A fixed amount that counts whenever a condition holds. */
    static <T> Modifier<T> when(String label, int amount, BiPredicate<Situation, T> condition) {
        Optional<Adjustment> adjustment = Optional.of(new Adjustment(label, amount));
        return (situation, subject) -> condition.test(situation, subject) ? adjustment : Optional.empty();
    }
}
