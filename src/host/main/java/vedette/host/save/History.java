package vedette.host.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vedette.engine.journal.Entry;

/**
 * A save read in full, for the umpire's desk.
 *
 * @param entries those that still stand, the opening first
 * @param deskLock the hash of the desk's passphrase, if one was set
 */
public record History(List<Entry> entries, Optional<String> deskLock) {
    public static History of(Journal journal) {
        List<Entry> standing = new ArrayList<>();
        Optional<String> lock = Optional.empty();
        for (int index = 0; index < journal.size(); index++) {
            if (!journal.contents().lines().get(index).isOf(RecordFormat.SNAPSHOT) && !journal.isLetter(index)) {
                SaveRecord record = journal.record(index);
                SavedGame.keep(standing, record);
                if (record instanceof SaveRecord.DeskLock set && lock.isEmpty()) {
                    lock = Optional.of(set.hash());
                }
            }
        }
        return new History(List.copyOf(standing), lock);
    }
}
