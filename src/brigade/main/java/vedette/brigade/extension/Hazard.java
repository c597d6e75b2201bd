package vedette.brigade.extension;

/**
 * Harm that a unit does itself by taking a stride.
 *
 * @param text a sentence that serves as the warning beforehand, and as the report afterwards
 */
public record Hazard(String rule, String text) {}
