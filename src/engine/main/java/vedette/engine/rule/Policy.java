package vedette.engine.rule;

/** A question that exactly one rule decides. */
@SuppressWarnings("UnusedTypeParameter") // It types what is contributed and what is read back.
public record Policy<T>(String id) {}
