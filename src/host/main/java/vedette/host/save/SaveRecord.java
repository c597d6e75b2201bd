package vedette.host.save;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import vedette.api.command.Command;
import vedette.api.session.Strength;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.referee.RuleChoice;
import vedette.host.mail.keys.Address;

/** One line of a save's journal. */
public sealed interface SaveRecord {
    /**
     * The first record: what the game is played with.
     *
     * @param secret the secret of its dice; empty for an umpired player, who has none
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

    /** From here on the computer plays these seats, and no others. */
    record ComputerSeats(Map<String, Strength> seats) implements SaveRecord {}

    /** The line that a game by mail has before all others. */
    record Bound(Binding binding) implements SaveRecord {}

    /** A letter went to another seat. Nothing before it can be undone. */
    record Sent(String to, Letter letter) implements SaveRecord {}

    /** A letter came from another seat. The entries that it led to follow in the same commit. */
    record Received(String from, Address address, Letter letter) implements SaveRecord {}

    /** What an umpired player has yet to send is now its first {@code kept} commands, and then those added. */
    record Planned(int kept, List<Command> added) implements SaveRecord {}

    /** The records of one commit of a direct game, under the seal of the home that holds it. */
    record Sealed(String data) implements SaveRecord {}
}
