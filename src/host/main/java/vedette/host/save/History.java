package vedette.host.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;

/**
 * A save read in full, for the umpire's desk and for replays.
 *
 * @param entries those that still stand, the opening first
 * @param deskLock the hash of the desk's passphrase, if one was set
 */
public record History(List<Entry> entries, Optional<String> deskLock) {
    /** Every event that still stands, in order. */
    public List<Event> events() {
        return entries.stream().flatMap(entry -> entry.events().stream()).toList();
    }

    /** This history, after some more records. */
    public History after(List<SaveRecord> records) {
        List<Entry> standing = new ArrayList<>(entries);
        records.forEach(record -> SavedGame.keep(standing, record));
        Optional<String> lock = deskLock.or(() -> records.stream()
                .flatMap(record -> record instanceof SaveRecord.DeskLock set ? Stream.of(set.hash()) : Stream.empty())
                .findFirst());
        return new History(List.copyOf(standing), lock);
    }

    public static History of(Journal journal) {
        return new History(List.of(), Optional.empty())
                .after(IntStream.range(0, journal.size())
                        .filter(index -> !journal.contents().lines().get(index).isOf(RecordFormat.SNAPSHOT)
                                && !journal.isLetter(index))
                        .mapToObj(journal::record)
                        .toList());
    }
}
