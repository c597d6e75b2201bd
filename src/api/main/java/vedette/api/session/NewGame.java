package vedette.api.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The choices that start a game.
 *
 * @param scenario an id or a path
 * @param with rules to add to the scenario's own; a sequence of play replaces the scenario's
 * @param without rules to leave out; where that leaves no sequence of play, {@code alternating-turns} serves
 * @param settings values by {@code rule.key}, over the scenario's
 * @param seed fixes the dice, for tests
 */
public record NewGame(
        String scenario, List<String> with, List<String> without, Map<String, String> settings, Optional<Long> seed) {
    /** A scenario with its own rules and fresh dice. */
    public static NewGame of(String scenario) {
        return new NewGame(scenario, List.of(), List.of(), Map.of(), Optional.empty());
    }
}
