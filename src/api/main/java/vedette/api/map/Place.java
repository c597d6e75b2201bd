package vedette.api.map;

/**
 * A hex that has a name.
 *
 * @param kind how the name is printed; rules ignore it
 * @param angle how far the printed name is turned, in degrees clockwise
 */
public record Place(String name, Hex hex, Kind kind, int angle) {
    /** What sort of place it is. */
    public enum Kind {
        PLACE,
        /** A farm or another building that stands alone. */
        HOUSE,
        HILL,
        RIDGE,
        TOWN,
        /** A name that finds the hex, but is not printed. */
        ALIAS
    }

    public Place(String name, Hex hex) {
        this(name, hex, Kind.PLACE, 0);
    }
}
