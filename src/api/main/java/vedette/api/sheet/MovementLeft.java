package vedette.api.sheet;

import vedette.api.Fraction;

/** The movement points that remain to a unit which has moved in this turn. */
public record MovementLeft(String unit, Fraction points) {}
