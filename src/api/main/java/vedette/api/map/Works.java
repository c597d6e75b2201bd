package vedette.api.map;

/** Cover in a hex, dug or found. */
public enum Works {
    BREASTWORKS,
    TRENCH,
    SUNKEN_ROAD
}
