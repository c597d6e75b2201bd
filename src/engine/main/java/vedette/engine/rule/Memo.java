package vedette.engine.rule;

import java.util.function.BiFunction;

/** A question that many offers ask of one {@link Sitting}, which need answer it only once for each key. */
public record Memo<K, V>(BiFunction<Sitting, K, V> work) {}
