package vedette.api.command;

import java.util.Optional;

/**
 * Why a command is not allowed.
 *
 * @param rule the id of the rule or the rulebook chapter that forbids it
 */
public record Refusal(String rule, String reason) {
    /** A refusal, ready to be returned by a check. */
    public static Optional<Refusal> of(String rule, String reason) {
        return Optional.of(new Refusal(rule, reason));
    }

    @Override
    public String toString() {
        return reason + " (rule: " + rule + ")";
    }
}
