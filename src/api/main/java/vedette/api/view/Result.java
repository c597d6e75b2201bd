package vedette.api.view;

/**
 * How a game ended.
 *
 * @param winner a side, or empty for a draw
 */
public record Result(String title, String winner, String explanation) {}
