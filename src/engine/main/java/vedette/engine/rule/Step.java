package vedette.engine.rule;

/** Something that is still to happen. Steps are stacked as data, so a game can be saved at any prompt. */
public sealed interface Step permits Task, Decision {
    /**
     * Whether a seat may know that this step is waiting, and plan past it by mail. Such a step holds no secret, and can
     * be run with one side's knowledge alone.
     */
    default boolean isForeseeable() {
        return false;
    }
}
