package vedette.brigade.extension;

import vedette.engine.piece.Unit;

/**
 * Something that a side has lost.
 *
 * @param unit as it is afterwards
 * @param points strength points or gun points that are gone for good; 0 for a leader, a wagon or a dummy
 * @param to the side that caused it
 */
public record Loss(Unit unit, Fate fate, int points, String to) {
    /** What became of the unit. With every fate but the first, it has left the game. */
    public enum Fate {
        HIT,
        DESTROYED,
        CAPTURED,
        KILLED,
        WOUNDED,
        /** A dummy that has been found out or taken up. */
        DISPELLED
    }
}
