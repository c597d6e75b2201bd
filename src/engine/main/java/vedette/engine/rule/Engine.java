package vedette.engine.rule;

import java.util.function.Consumer;

/** The points at which rules join the referee itself. */
public final class Engine {
    /** Reactions to the start of the game, when the units have been set up. */
    public static final Point<Consumer<Play>> OPENING = new Point<>("opening");

    /** The step to take whenever the stack is empty and the game is not over. */
    public static final Policy<Task> TURN = new Policy<>("turn");

    /** Reactions to any change, just before the seats look at the map. */
    public static final Point<Consumer<Play>> BEFORE_LOOKING = new Point<>("before-looking");

    /** Reactions to what the seats have just seen. They move nothing. */
    public static final Point<Consumer<Play>> AFTER_LOOKING = new Point<>("after-looking");

    public static final Point<Appearance> APPEARANCES = new Point<>("appearances");
    public static final Point<Deputy> DEPUTIES = new Point<>("deputies");
    public static final Point<Consumer<Display>> DISPLAYS = new Point<>("displays");
    public static final Policy<Mobility> MOBILITY = new Policy<>("mobility");

    private Engine() {}
}
