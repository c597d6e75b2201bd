package vedette.api.scenario;

import vedette.api.map.Hex;

/**
 * A place that a rule looks for.
 *
 * @param kind the word by which the rule finds it, such as {@code supply} or {@code farm}
 * @param side the side whose site it is; empty for none
 */
public record Site(String kind, String name, Hex hex, String side) {}
