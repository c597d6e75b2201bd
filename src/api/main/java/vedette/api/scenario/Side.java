package vedette.api.scenario;

/**
 * One of the parties to a battle.
 *
 * @param name as an adjective: "Union", "Confederate"
 * @param style the id of its counter style
 */
public record Side(String id, String name, String style) {}
