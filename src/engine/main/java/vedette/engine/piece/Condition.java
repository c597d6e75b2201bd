package vedette.engine.piece;

import vedette.api.army.MoraleState;

/** What the battle has done to a unit. Casualties are strength points, or gun points for artillery. */
public record Condition(int casualties, int stragglers, MoraleState morale, boolean lowOnAmmunition) {
    public static final Condition FRESH = new Condition(0, 0, MoraleState.NORMAL, false);

    public Condition plusCasualties(int more) {
        return new Condition(casualties + more, stragglers, morale, lowOnAmmunition);
    }

    public Condition plusStragglers(int more) {
        return new Condition(casualties, stragglers + more, morale, lowOnAmmunition);
    }

    public Condition withMorale(MoraleState state) {
        return new Condition(casualties, stragglers, state, lowOnAmmunition);
    }

    public Condition withLowAmmunition(boolean low) {
        return new Condition(casualties, stragglers, morale, low);
    }
}
