package vedette.host.save;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import vedette.api.play.Strength;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.LogEnd;
import vedette.engine.referee.RuleChoice;

/** One line of a save's journal. */
public sealed interface SaveRecord {
    /**
     * The first record: what the game is played with.
     *
     * @param secret the secret of its dice; empty for an umpired player, and where each plan has {@link NewDice}
     * @param files the texts of its scenario, map, order of battle and tables
     */
    record Opening(String secret, boolean seeded, SortedMap<String, String> files) implements SaveRecord {}

    /** The rules under which the entries that follow were made. */
    record Rules(RuleChoice choice) implements SaveRecord {}

    /** A command, and all that came of it. */
    record Played(Entry entry) implements SaveRecord {}

    /** A seat took back the last entry of its own that still stood. */
    record Undone(String seat) implements SaveRecord {}

    /** The whole state, and where each seat's log ended, at a moment when nothing could be undone. */
    record Snapshot(List<Effect> effects, Map<String, LogEnd> logs) implements SaveRecord {}

    /** In format 1, the umpire set a passphrase on his desk, which is kept as a salted hash. */
    record DeskLock(String hash) implements SaveRecord {}

    /** The entries that follow were rolled with this secret. Each plan of a direct game has its own. */
    record NewDice(String secret) implements SaveRecord {}

    /** From here on the computer plays these seats, and no others. */
    record ComputerSeats(Map<String, Strength> seats) implements SaveRecord {}

    /** The line that a game by mail has before all others. */
    record Bound(SeatBinding binding) implements SaveRecord {}

    /** The line that a game with passphrases has before all others. */
    record Guarded(PassphraseLock guards) implements SaveRecord {}

    /** The records of one commit, under the save's seal. */
    record Sealed(String data) implements SaveRecord {}

    /** A record of the mail. A save keeps it, and does not read it. */
    non-sealed interface Mail extends SaveRecord {
        /** How the type of each begins, but for those of format 1. */
        String PREFIX = "mail-";

        List<String> FIRST_TYPES = List.of("sent", "received", "plan");

        JsonObject json();
    }

    /** A record of the mail, as it was found in a save. */
    record UnreadMail(JsonFields members) implements SaveRecord {}
}
