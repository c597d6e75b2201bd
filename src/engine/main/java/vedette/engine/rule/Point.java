package vedette.engine.rule;

/** A place where any number of rules may contribute: modifiers, vetoes or reactions. */
@SuppressWarnings("UnusedTypeParameter") // It types what is contributed and what is read back.
public record Point<T>(String id) {}
