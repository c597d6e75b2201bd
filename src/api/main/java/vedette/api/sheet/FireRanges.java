package vedette.api.sheet;

/** How many hexes muskets and guns reach under the rules in force. */
public record FireRanges(int smallArms, int guns) {}
