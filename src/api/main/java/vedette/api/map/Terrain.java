package vedette.api.map;

/** What covers a hex. */
public enum Terrain {
    CLEAR,
    ORCHARD,
    WOODS,
    TOWN;

    /** How many levels it stands above the ground. */
    public int height() {
        return this == CLEAR ? 0 : 1;
    }

    /** Whether it is closed terrain, which hides those inside. */
    public boolean isClosed() {
        return this == WOODS || this == TOWN;
    }
}
