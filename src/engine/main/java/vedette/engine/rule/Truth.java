package vedette.engine.rule;

import vedette.api.scenario.Seat;
import vedette.engine.piece.Detail;
import vedette.engine.piece.Stand;

/** The game as it really is, which also holds what each seat knows. */
public interface Truth extends Situation {
    /** The state that a seat imagines at this moment. */
    Situation knownTo(String seat);

    /** How much of an enemy stand the rules show to a seat. */
    default Detail detail(Seat viewer, Stand stand) {
        Detail detail = Detail.SHOWN;
        for (Appearance appearance : contributions(Engine.APPEARANCES)) {
            detail = appearance.adjust(this, viewer, stand, detail);
        }
        return detail;
    }
}
