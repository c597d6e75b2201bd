package vedette.api.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The choices that start a game.
 *
 * @param scenario an id or a path
 * @param with rules to add to the scenario's own; a sequence of play replaces the scenario's
 * @param without rules to leave out; where that leaves no sequence of play, {@code alternating-turns} serves
 * @param settings values by {@code rule.key}, over the scenario's
 * @param seed fixes the dice, for tests
 * @param computer the seats that the computer plays
 */
public record NewGame(
        String scenario,
        List<String> with,
        List<String> without,
        Map<String, String> settings,
        Optional<Long> seed,
        Map<String, Strength> computer) {
    /** The rule that takes the map away. With it, the scenario may be an order of battle alone. */
    public static final String SHEETS_ONLY = "sheets-only";

    /** The setting that gives such a battle its first turn. */
    public static final String START = SHEETS_ONLY + ".start";

    /** A game between people. */
    public NewGame(
            String scenario,
            List<String> with,
            List<String> without,
            Map<String, String> settings,
            Optional<Long> seed) {
        this(scenario, with, without, settings, seed, Map.of());
    }

    /** The same choices, with other settings. */
    public NewGame setting(Map<String, String> others) {
        return new NewGame(scenario, with, without, others, seed, computer);
    }

    /** The same choices, with the computer at these seats. */
    public NewGame against(Map<String, Strength> seats) {
        return new NewGame(scenario, with, without, settings, seed, Map.copyOf(seats));
    }
    /** The same choices, as a game of sheets only. */
    public NewGame onSheets() {
        return new NewGame(
                scenario,
                Stream.concat(with.stream(), Stream.of(SHEETS_ONLY)).distinct().toList(),
                without,
                settings,
                seed,
                computer);
    }

    /** The settings that the rules read. */
    public Map<String, String> ruleSettings() {
        Map<String, String> others = new TreeMap<>(settings);
        others.remove(START);
        return others;
    }

    /** A scenario with its own rules and fresh dice. */
    public static NewGame of(String scenario) {
        return new NewGame(scenario, List.of(), List.of(), Map.of(), Optional.empty());
    }
}
