package vedette.engine.rule;

import vedette.api.command.Click;

/** A step that waits for a seat. It is copied into that seat's knowledge, so it must hold nothing secret from it. */
public non-sealed interface Decision extends Step {
    String seat();

    /** Whether it breaks into another seat's turn, and by mail is usually left to a standing order. */
    default boolean isInterjection() {
        return false;
    }

    /**
     * Whether it may be answered before or after the like decisions of other seats that are stacked next to it. All
     * those seats are then asked at once.
     */
    default boolean isSimultaneous() {
        return false;
    }

    /** The same, but only with decisions of its own class, and among the seats of one side. */
    default boolean isMadeWithAllies() {
        return false;
    }

    /**
     * Whether its seat may plan it while those of its class that are stacked above it are being made. All those seats are
     * then awaited at once, and each plan is carried out when its turn comes.
     */
    default boolean isPlannedInLine() {
        return false;
    }

    /** The id of the force or the card that it is about; or empty. */
    default String subject() {
        return "";
    }

    default Click click() {
        return Click.MOVE;
    }

    String title(Sitting sitting);

    /** What the player can do, in a sentence or two. */
    String instruction(Sitting sitting);
}
