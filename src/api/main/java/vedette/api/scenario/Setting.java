package vedette.api.scenario;

import java.util.List;
import java.util.Optional;

/**
 * Something about a rule that a scenario or the players may choose.
 *
 * @param key its name within the rule, as in {@code --set rule.key=value}
 * @param fallback its value where nobody chooses
 * @param choices the values allowed; empty for a number or for free text
 * @param least the smallest number allowed
 * @param most the largest number allowed; 0 where the setting is not a number
 */
public record Setting(String key, String title, String fallback, List<String> choices, int least, int most) {
    public Setting {
        choices = List.copyOf(choices);
    }

    public static Setting number(String key, String title, int fallback, int least, int most) {
        return new Setting(key, title, Integer.toString(fallback), List.of(), least, most);
    }

    public static Setting choice(String key, String title, String fallback, List<String> choices) {
        return new Setting(key, title, fallback, choices, 0, 0);
    }

    public static Setting text(String key, String title, String fallback) {
        return new Setting(key, title, fallback, List.of(), 0, 0);
    }

    public boolean isNumber() {
        return most > 0;
    }

    /** Why a value will not do, if it will not. */
    public Optional<String> objection(String value) {
        if (isNumber()) {
            boolean fits =
                    value.matches("\\d{1,9}") && Integer.parseInt(value) >= least && Integer.parseInt(value) <= most;
            return fits ? Optional.empty() : Optional.of("expected a whole number from " + least + " to " + most);
        }
        return choices.isEmpty() || choices.contains(value)
                ? Optional.empty()
                : Optional.of("expected one of " + String.join(", ", choices));
    }
}
