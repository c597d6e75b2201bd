package vedette.api.sheet;

import vedette.api.Fraction;

/**
 * A unit that has moved or fired in this turn.
 *
 * @param left its movement points
 */
public record Acted(String unit, boolean fired, Fraction left) {}
