package vedette.api.scenario;

import java.time.LocalDateTime;
import java.util.Optional;
import vedette.api.map.Hex;
import vedette.api.map.Works;

/**
 * Cover that a scenario adds to its map.
 *
 * @param from the first turn in which it counts; empty for the start
 */
public record Fieldwork(Works kind, Hex hex, Optional<LocalDateTime> from) {}
