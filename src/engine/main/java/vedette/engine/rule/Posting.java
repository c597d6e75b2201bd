package vedette.engine.rule;

import vedette.api.Fraction;

/**
 * An amount in one of the umpire's accounts, such as a unit's casualties. A rule posts each change as it makes it, and
 * states each balance when asked, so that a review can hold the one against the other.
 */
public record Posting(String account, String subject, Fraction amount, String reason) {
    public static Posting of(String account, String subject, int amount, String reason) {
        return new Posting(account, subject, Fraction.of(amount), reason);
    }
}
