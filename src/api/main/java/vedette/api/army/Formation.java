package vedette.api.army;

/** How a unit is drawn up. Cavalry in line is dismounted. */
public enum Formation {
    LINE,
    COLUMN,
    MOUNTED,
    LIMBERED,
    UNLIMBERED;

    public boolean fires() {
        return this == LINE || this == UNLIMBERED;
    }
}
