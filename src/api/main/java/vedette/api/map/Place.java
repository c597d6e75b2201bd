package vedette.api.map;

/** A hex that has a name. */
public record Place(String name, Hex hex) {}
