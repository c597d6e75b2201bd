package vedette.api.army;

/** A unit's present spirit, from the best to the worst. */
public enum MoraleState {
    BLOOD_LUST("BL"),
    NORMAL(""),
    SHAKEN("SH"),
    DISORGANIZED("DG"),
    ROUTED("R");

    private final String mark;

    MoraleState(String mark) {
        this.mark = mark;
    }

    /** The letters on its marker. */
    public String mark() {
        return mark;
    }

    public boolean atLeastAsBadAs(MoraleState other) {
        return compareTo(other) >= 0;
    }

    public MoraleState worst(MoraleState other) {
        return atLeastAsBadAs(other) ? this : other;
    }
}
