package vedette.engine.rule;

/** A step that waits for a seat. It is copied into that seat's knowledge, so it must hold nothing secret from it. */
public non-sealed interface Decision extends Step {
    String seat();

    String title(Sitting sitting);

    /** What the player can do, in a sentence or two. */
    String instruction(Sitting sitting);
}
