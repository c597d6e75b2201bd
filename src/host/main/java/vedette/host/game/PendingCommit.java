package vedette.host.game;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vedette.engine.journal.Timeline;
import vedette.host.save.History;
import vedette.host.save.Journal;
import vedette.host.save.SaveLock;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;

/** Keeps an open game's file: the records that wait for the next commit, and the history that is on disk. */
final class PendingCommit {
    private final List<SaveRecord> unsaved = new ArrayList<>();
    private Journal opened;
    private @Nullable SaveWriter writer;
    private Optional<SaveRecord.Rules> revisedRules;
    private @Nullable History history;

    /** {@code revisedRules} is given where the installed rules are not those of the file, and opens the first commit. */
    PendingCommit(Journal opened, @Nullable SaveWriter writer, Optional<SaveRecord.Rules> revisedRules) {
        this.opened = opened;
        this.writer = writer;
        this.revisedRules = revisedRules;
    }

    Path file() {
        return opened.file();
    }

    SaveLock lock() {
        return opened.lock();
    }

    void add(List<? extends SaveRecord> records) {
        unsaved.addAll(records);
    }

    int waiting() {
        return unsaved.size();
    }

    /** Drops the waiting records that came after so many. */
    void cutBackTo(int kept) {
        unsaved.subList(kept, unsaved.size()).clear();
    }

    /** Saves all that waits, with a snapshot of the truth if one is due and this home has it. */
    void commit(Optional<Timeline> truth) {
        List<SaveRecord> records = withRevisedRules(unsaved);
        boolean nothingToUndo = records.stream()
                .filter(record -> record instanceof SaveRecord.Played || record instanceof SaveRecord.Undone)
                .reduce((earlier, later) -> later)
                .filter(last -> last instanceof SaveRecord.Played played
                        && !played.entry().undoable()
                        && !played.entry().aside())
                .isPresent();
        if (nothingToUndo && writer().wantsSnapshot()) {
            truth.ifPresent(
                    game -> records.add(new SaveRecord.Snapshot(game.state().snapshot(), game.logEnds())));
        }
        writer().commit(records);
        history = history == null ? null : history.after(records);
        revisedRules = Optional.empty();
        unsaved.clear();
    }

    /** Writes the whole save again under another lock, with some more records. */
    void relock(SaveLock lock, List<SaveRecord> more) {
        adopt(writer().relocked(lock, withRevisedRules(more)));
    }

    /** Puts other records in place of the whole save. */
    void replace(SaveLock lock, List<SaveRecord> records) {
        adopt(writer().replaced(lock, records));
    }

    /** The journal is read in full only once, and then kept up to date. */
    History history() {
        if (history == null) {
            history = History.of(writer == null ? opened : writer.journal());
        }
        return history.after(unsaved);
    }

    /** Goes on in a copy, and says whether that is another file. */
    boolean moveTo(Path target) {
        SaveWriter old = writer();
        if (old.isAt(target)) {
            return false;
        }
        writer = old.copyTo(target);
        old.close();
        opened = writer.journal();
        return true;
    }

    void close() {
        if (writer != null) {
            opened = writer.journal();
            writer.close();
            writer = null;
        }
    }

    private List<SaveRecord> withRevisedRules(List<SaveRecord> more) {
        List<SaveRecord> records = new ArrayList<>();
        revisedRules.ifPresent(records::add);
        records.addAll(more);
        return records;
    }

    private void adopt(SaveWriter next) {
        writer = next;
        opened = next.journal();
        revisedRules = Optional.empty();
        history = null;
    }

    private SaveWriter writer() {
        if (writer == null) {
            throw new IllegalStateException(file() + " is closed, or was opened only to be read");
        }
        return writer;
    }
}
