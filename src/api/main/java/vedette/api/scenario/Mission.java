package vedette.api.scenario;

/** What an order tells a command to do at its goal. */
public enum Mission {
    MOVE,
    DEFEND,
    ATTACK
}
