package vedette.api.command;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The answer to "may I?": a value, or the refusal that stands in its place. */
public sealed interface Verdict<T> {
    /** The thing is allowed, and this is what comes of it. */
    record Allowed<T>(T value) implements Verdict<T> {}

    /** The thing is not allowed. */
    record Refused<T>(Refusal reason) implements Verdict<T> {}

    static <T> Verdict<T> allow(T value) {
        return new Allowed<>(value);
    }

    static <T> Verdict<T> refuse(String rule, String reason) {
        return new Refused<>(new Refusal(rule, reason));
    }

    /** The refusal if there is one, and otherwise whatever follows. */
    static <T> Verdict<T> unless(Optional<Refusal> objection, Supplier<Verdict<T>> otherwise) {
        return objection.isPresent() ? new Refused<>(objection.get()) : otherwise.get();
    }

    default Optional<T> allowed() {
        return this instanceof Allowed<T> allowed ? Optional.of(allowed.value()) : Optional.empty();
    }

    default Optional<Refusal> refusal() {
        return this instanceof Refused<T> refused ? Optional.of(refused.reason()) : Optional.empty();
    }

    default <U> Verdict<U> then(Function<T, Verdict<U>> next) {
        return this instanceof Allowed<T> allowed
                ? next.apply(allowed.value())
                : new Refused<>(refusal().orElseThrow());
    }

    default <U> Verdict<U> map(Function<T, U> change) {
        return then(value -> allow(change.apply(value)));
    }
}
