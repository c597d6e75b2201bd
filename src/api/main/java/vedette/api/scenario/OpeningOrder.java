package vedette.api.scenario;

import java.time.LocalDateTime;
import java.util.Optional;
import vedette.api.map.Hex;

/**
 * An order that is in force, already accepted, from when its force is first in play.
 *
 * @param force the id of a corps, or of a division, which is then detached
 * @param start the turn before which the force waits; empty for at once
 * @param text the order's own words; may be empty
 */
public record OpeningOrder(String force, Mission mission, Hex goal, Optional<LocalDateTime> start, String text) {}
