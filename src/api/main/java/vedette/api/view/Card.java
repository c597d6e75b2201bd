package vedette.api.view;

/**
 * A card in a seat's hand. The prompt's offers say how it can be played.
 *
 * @param id the subject of its offers; cards of one name share it
 * @param kind "movement", "combat" or "defence"
 */
public record Card(String id, String name, String kind, int cost, String text) {}
