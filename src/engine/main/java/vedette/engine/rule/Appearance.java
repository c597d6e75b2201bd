package vedette.engine.rule;

import vedette.api.scenario.Seat;
import vedette.engine.piece.Detail;
import vedette.engine.piece.Stand;

/** Changes how much of an enemy stand a seat is shown. The referee builds the contact, so a rule cannot overshare. */
@FunctionalInterface
public interface Appearance {
    Detail adjust(Truth truth, Seat viewer, Stand stand, Detail soFar);
}
