package vedette.api.command;

import vedette.api.Fraction;
import vedette.api.map.Hex;

/** A hex that a unit can reach now, the movement points that it takes, and the command that goes there. */
public record Destination(Hex hex, Fraction cost, Command command) {}
