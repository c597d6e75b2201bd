package vedette.engine.journal;

import java.time.LocalDateTime;

/** The referee's only source of chance. The same draw must always give the same result. */
@FunctionalInterface
public interface Dice {
    /**
     * Everything that a die depends on, besides the game's secret.
     *
     * @param count how many dice have been drawn in this turn for the same purpose and subject
     */
    record Draw(LocalDateTime turn, String purpose, String subject, int count, int sides) {}

    /** A number from 1 to the draw's sides. */
    int roll(Draw draw);
}
