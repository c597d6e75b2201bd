package vedette.api.scenario;

import java.time.LocalDateTime;

/**
 * Advice for a first game. It shows while a seat is asked a certain kind of question.
 *
 * @param seat the seat that sees it; empty for all
 * @param prompt the kind of prompt, such as {@code approach-march}
 * @param until the last turn in which it shows
 */
public record Hint(String seat, String prompt, LocalDateTime until, String text) {}
