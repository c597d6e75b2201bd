package vedette.engine.piece;

/** How much of a stand an enemy is shown. */
public enum Detail {
    HIDDEN,
    /** Nothing, but it is part of a concealed unit, and could be observed. */
    UNMARKED,
    MARKER,
    /** A marker that gives away its arm and level. */
    OBSERVED,
    SHOWN;

    public boolean isVisible() {
        return this != HIDDEN && this != UNMARKED;
    }
}
