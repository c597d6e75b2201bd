package vedette.host.save;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;

/**
 * A save read in full, for the umpire's desk, for replays and for turn files.
 *
 * @param entries those that still stand, the opening first
 * @param newDice for each change of dice, how many entries came before it
 */
public record History(List<Entry> entries, List<Integer> newDice) {

    public static History of(Journal journal) {
        return new History(List.of(), List.of())
                .after(IntStream.range(0, journal.size())
                        .filter(index -> !journal.contents().lines().get(index).isOf(RecordFormat.SNAPSHOT)
                                && !journal.isMail(index))
                        .mapToObj(journal::record)
                        .map(new SharedValues()::in)
                        .toList());
    }

    /** Every event that still stands, in order. */
    public List<Event> events() {
        return entries.stream().flatMap(entry -> entry.events().stream()).toList();
    }

    /** The entries that were rolled after so many changes of dice, and before the next. */
    public List<Entry> rolledWith(int changes) {
        return entries.subList(
                changes == 0 ? 0 : newDice.get(changes - 1),
                changes < newDice.size() ? newDice.get(changes) : entries.size());
    }

    /** This history, after some more records. */
    public History after(List<SaveRecord> records) {
        List<Entry> standing = new ArrayList<>(entries);
        List<Integer> changes = new ArrayList<>(newDice);
        for (SaveRecord record : records) {
            SavedGame.keep(standing, record);
            if (record instanceof SaveRecord.NewDice) {
                changes.add(standing.size());
            }
        }
        return new History(List.copyOf(standing), List.copyOf(changes));
    }
}
