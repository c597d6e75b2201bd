package vedette.api.sheet;

/**
 * What a move may cost, if every known enemy who can fire on it does.
 *
 * @param loss the mean, in strength points
 * @param givesWay the chance, from 0 to 1
 */
public record MoveRisk(double loss, double givesWay) {}
