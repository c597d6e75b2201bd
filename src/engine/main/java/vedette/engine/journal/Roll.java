package vedette.engine.journal;

import java.util.List;

/**
 * A die, as it fell.
 *
 * @param seenBy the seats that may see it
 */
public record Roll(Dice.Draw draw, int result, List<String> seenBy) {}
