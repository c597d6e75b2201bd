package vedette.api.scenario;

/** The light of a turn. */
public enum Light {
    DAYLIGHT,
    TWILIGHT,
    NIGHT
}
