package vedette.brigade.morale;

import vedette.api.army.MoraleState;

/** A result of the morale table, from the best to the worst. Its name is its column's heading. */
public enum MoraleResult {
    BLOOD_LUST(MoraleState.BLOOD_LUST, 0),
    NONE(MoraleState.NORMAL, 0),
    SH(MoraleState.SHAKEN, 0),
    SH_BACK_1(MoraleState.SHAKEN, 1),
    DG_BACK_1(MoraleState.DISORGANIZED, 1),
    DG_BACK_2(MoraleState.DISORGANIZED, 2),
    ROUT(MoraleState.ROUTED, 2);

    private final MoraleState state;
    private final int retreat;

    MoraleResult(MoraleState state, int retreat) {
        this.state = state;
        this.retreat = retreat;
    }

    /** How many hexes the unit falls back. */
    public int retreat() {
        return retreat;
    }

    /** A check never improves a unit, except that Blood Lust lifts one that is no worse than shaken. */
    MoraleState appliedTo(MoraleState before) {
        return this == BLOOD_LUST && !before.atLeastAsBadAs(MoraleState.DISORGANIZED) ? state : before.worst(state);
    }
}
