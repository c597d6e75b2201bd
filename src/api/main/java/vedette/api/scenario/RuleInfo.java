package vedette.api.scenario;

import java.util.List;

/**
 * What a rule says of itself.
 *
 * @param revision raised whenever its rulings change, so that an audit knows what it can re-run
 * @param needs the ids of rules that must be on with it
 * @param conflicts the ids of rules that cannot be on with it
 */
public record RuleInfo(
        String id, String title, String summary, Kind kind, int revision, List<String> needs, List<String> conflicts) {
    /** How a rule comes to be in a game. */
    public enum Kind {
        /** It is always on. */
        BASE,
        /** It is a sequence of play, of which a game has exactly one. */
        SEQUENCE,
        /** The players choose. */
        OPTION,
        /** It takes the map away, and leaves the other rules their paperwork. */
        TABLE
    }

    public RuleInfo {
        needs = List.copyOf(needs);
        conflicts = List.copyOf(conflicts);
    }

    /** A rule at its first revision, which needs nothing and conflicts with nothing. */
    public static RuleInfo of(Kind kind, String id, String title, String summary) {
        return new RuleInfo(id, title, summary, kind, 1, List.of(), List.of());
    }

    public RuleInfo needing(String... ids) {
        return new RuleInfo(id, title, summary, kind, revision, List.of(ids), conflicts);
    }

    public RuleInfo conflictingWith(String... ids) {
        return new RuleInfo(id, title, summary, kind, revision, needs, List.of(ids));
    }

    public RuleInfo atRevision(int number) {
        return new RuleInfo(id, title, summary, kind, number, needs, conflicts);
    }
}
