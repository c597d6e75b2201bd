package vedette.api.view;

/**
 * A count that a rule keeps.
 *
 * @param kind a stable id. A screen may draw one specially ({@code time}); any other reads "label value of limit"
 */
public record Track(String kind, String label, int value, int limit) {}
