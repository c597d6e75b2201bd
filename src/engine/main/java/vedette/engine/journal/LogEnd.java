package vedette.engine.journal;

import java.util.List;
import vedette.api.fact.Fact;

/**
 * Where a seat's log stands. A game can go on from this without the dispatches themselves.
 *
 * @param length how many dispatches it has
 * @param read how many it had when the seat's own last command was done
 * @param untold the facts since the last of them
 */
public record LogEnd(int length, int read, List<Fact> untold) {}
