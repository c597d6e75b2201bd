package vedette.engine.rule;

import java.util.List;
import java.util.ServiceLoader;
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

    /**
     * Adds the rule's contributions to one game's rule book.
     *
     * @throws BadInput if the scenario's tables or settings do not suit it
     */
    void install(Installer book);
}
