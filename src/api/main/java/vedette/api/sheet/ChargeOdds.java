package vedette.api.sheet;

/** The chances of a charge, which add up to 1. */
public record ChargeOdds(double takes, double repulsed, double routs) {}
