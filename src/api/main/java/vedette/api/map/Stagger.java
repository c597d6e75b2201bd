package vedette.api.map;

/** How a sheet's hexes are offset. The first column is the leftmost and the first row the top one, however numbered. */
public enum Stagger {
    /** Flat-topped hexes; the second column sits half a hex lower than the first. */
    FIRST_COLUMN_HIGH,
    FIRST_COLUMN_LOW,
    /** Pointy-topped hexes; the second row sits half a hex to the right of the first. */
    FIRST_ROW_LEFT,
    FIRST_ROW_RIGHT;

    /** Whether the hexes are pointy-topped, so that the sheet is played turned a quarter clockwise. */
    public boolean isTurned() {
        return this == FIRST_ROW_LEFT || this == FIRST_ROW_RIGHT;
    }
}
