package vedette.engine.rule;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.UnaryOperator;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Setting;

/**
 * A rule, found by {@link ServiceLoader}. It keeps no state of its own and has no clock, I/O or random generator:
 * all that it does goes through {@link Play}.
 */
public interface RuleModule {
    RuleInfo info();

    /** What can be chosen about it in a scenario. */
    default List<Setting> settings(Scenario scenario) {
        return List.of();
    }

    /** The ids of the tables that it reads, for {@code check} to list. */
    default List<String> tables() {
        return List.of();
    }

    /** A remark on each row or column of its tables that it passes over, for {@code check} to warn of. */
    default List<String> unreadParts(Scenario scenario) {
        return List.of();
    }

    /** The values of its settings that turn off whatever it adds to the published rules, by key. */
    default Map<String, String> asPublished() {
        return Map.of();
    }

    /**
     * Why a new game should not start with these settings, if it should not. A saved game is never asked.
     *
     * @param settings gives the value of one of this rule's settings
     */
    default Optional<String> objection(Scenario scenario, UnaryOperator<String> settings) {
        return Optional.empty();
    }

    /**
     * Adds the rule's contributions to one game's rule book.
     *
     * @throws BadInput if the scenario's tables or settings do not suit it
     */
    void install(Installer book);

    /** The same for a game of sheets only, in place of {@link #install}. A rule that adds nothing is left to the players. */
    default void installWithoutMap(Installer book) {}

    /**
     * The scenario as it is played with this rule's settings, such as with fewer seats. Every rule is then installed
     * on the result.
     *
     * @param settings gives the value of one of this rule's settings
     */
    default Scenario recast(Scenario scenario, UnaryOperator<String> settings) {
        return scenario;
    }

    /** Whether it gives seats that are off the map something to do. Without such a rule, a game leaves them out. */
    default boolean playsOffMap() {
        return false;
    }
}
