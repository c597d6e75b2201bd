package vedette.engine.piece;

/** Whether a unit is in play. */
public enum Presence {
    /** A reinforcement whose time has not come. */
    EXPECTED,
    /** A reinforcement that may enter. */
    WAITING,
    ON_MAP,
    GONE
}
