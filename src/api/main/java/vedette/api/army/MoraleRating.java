package vedette.api.army;

/** How steady a unit is, from A (the best) to E. */
public enum MoraleRating {
    A(63),
    B(50),
    C(41),
    D(35),
    E(27);

    private final int wreckPercent;

    MoraleRating(int wreckPercent) {
        this.wreckPercent = wreckPercent;
    }

    /** How many strength points must be gone to wreck a brigade, where its order of battle gives no figure. */
    public int wreckedAt(int strength) {
        return (strength * wreckPercent + 99) / 100;
    }

    /** The rating so many letters worse, stopping at E. */
    public MoraleRating worse(int letters) {
        return values()[Math.min(ordinal() + letters, E.ordinal())];
    }
}
