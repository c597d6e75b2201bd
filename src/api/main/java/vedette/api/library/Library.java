package vedette.api.library;

import java.util.List;
import java.util.Optional;
import vedette.api.play.NewGame;
import vedette.api.scenario.RuleInfo;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Setting;
import vedette.api.view.CounterStyle;

/** The battles, rules and styles that this installation has. */
public interface Library {
    /** The shipped scenarios, the best for a first game first; then those of the installed battles. */
    List<Scenario> scenarios();

    /** The same battles in the same order, perhaps not yet read. */
    default List<ScenarioSummary> synopses() {
        return scenarios().stream().map(ScenarioSummary::of).toList();
    }

    /** A scenario by its id or its path. */
    Scenario scenario(String idOrPath);

    /** Every rule, the base chapters included, by id. */
    List<RuleInfo> rules();

    /** The optional rules, each in one group. */
    default List<RuleGroup> groups() {
        return List.of(new RuleGroup(
                "Optional rules",
                rules().stream()
                        .filter(rule -> rule.kind() == RuleInfo.Kind.OPTION)
                        .map(RuleInfo::id)
                        .toList()));
    }

    /** The ready choices of rules for a battle, the simplest first. */
    default List<Preset> presets(Scenario scenario) {
        return List.of();
    }

    /** Whether the rules of a game leave the whole map and every choice in plain sight, so that one screen needs no curtain. */
    default boolean hidesNothing(List<RuleInfo> inForce) {
        return false;
    }

    /** A rule's settings, each falling back to the scenario's value for it. */
    List<Setting> settings(String rule, Scenario scenario);

    /** The players' seats under a choice of rules. It throws {@link vedette.api.BadInput} if they cannot be played. */
    default List<Seat> seats(Scenario scenario, NewGame choices) {
        return scenario.seats();
    }

    /** The ids of the rulebook's chapters. Some, such as Sight, belong to no one rule. */
    default List<String> chapters() {
        return rules().stream().map(RuleInfo::id).toList();
    }

    /** The rulebook's Markdown for the id that a refusal or a dispatch cites. */
    Optional<String> ruleText(String rule);

    /** A counter style by its id; a plain grey one for an id that is unknown. */
    CounterStyle style(String id);

    /** The player's battles and plug-ins; empty in a library that has no home. */
    default Optional<AddOns> addOns() {
        return Optional.empty();
    }

    /** The pictures that maps are played on. */
    Scans scans();
}
