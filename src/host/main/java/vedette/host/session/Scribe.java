package vedette.host.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vedette.engine.journal.GameState;
import vedette.host.mail.keys.Keyring;
import vedette.host.save.History;
import vedette.host.save.Journal;
import vedette.host.save.SaveRecord;
import vedette.host.save.SaveWriter;

/** Keeps an open game's file: the records that wait for the next commit, and the history that is on disk. */
final class Scribe {
    private final List<SaveRecord> unsaved = new ArrayList<>();
    private Path file;
    private @Nullable SaveWriter writer;
    private Optional<SaveRecord.Rules> revisedRules;
    private @Nullable History history;

    /** {@code revisedRules} is given where the installed rules are not those of the file, and opens the first commit. */
    Scribe(Path file, @Nullable SaveWriter writer, Optional<SaveRecord.Rules> revisedRules) {
        this.file = file;
        this.writer = writer;
        this.revisedRules = revisedRules;
    }

    Path file() {
        return file;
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
    void commit(Optional<GameState> truth) {
        List<SaveRecord> records = new ArrayList<>();
        revisedRules.ifPresent(records::add);
        records.addAll(unsaved);
        boolean nothingToUndo = records.get(records.size() - 1) instanceof SaveRecord.Played last
                && !last.entry().undoable();
        if (nothingToUndo && writer().wantsSnapshot()) {
            truth.ifPresent(state -> records.add(new SaveRecord.Snapshot(state.snapshot())));
        }
        writer().commit(records);
        history = history == null ? null : history.after(records);
        revisedRules = Optional.empty();
        unsaved.clear();
    }

    /** The journal is read in full only once, and then kept up to date. */
    History history(Keyring keys) {
        if (history == null) {
            history = History.of(Journal.read(file).heldBy(keys));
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
        file = target;
        return true;
    }

    void close() {
        if (writer != null) {
            writer.close();
            writer = null;
        }
    }

    private SaveWriter writer() {
        if (writer == null) {
            throw new IllegalStateException(file + " is closed, or was opened only to be read");
        }
        return writer;
    }
}
