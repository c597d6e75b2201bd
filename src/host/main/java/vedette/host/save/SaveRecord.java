package vedette.host.save;

import java.util.List;
import java.util.SortedMap;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.referee.RuleChoice;

/** One line of a save's journal. */
public sealed interface SaveRecord {
    /**
     * The first record: what the game is played with.
     *
     * @param secret the secret of its dice
     * @param files the texts of its scenario, map, order of battle and tables
     */
    record Opening(String secret, boolean seeded, SortedMap<String, String> files) implements SaveRecord {}

    /** The rules under which the entries that follow were made. */
    record Rules(RuleChoice choice) implements SaveRecord {}

    /** A command, and all that came of it. */
    record Played(Entry entry) implements SaveRecord {}

    /** A seat took back the last entry that still stood. */
    record Undone(String seat) implements SaveRecord {}

    /** The whole state, at a moment when nothing could be undone. */
    record Snapshot(List<Effect> effects) implements SaveRecord {}

    /** The umpire set a passphrase on his desk. It is kept only as a salted hash. */
    record DeskLock(String hash) implements SaveRecord {}
}
