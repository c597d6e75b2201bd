package vedette.host.save;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Dispatch;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.LogEnd;
import vedette.engine.journal.Timeline;

/** The seats' logs before a snapshot. They are most of a long save, so they are decoded only if they are read. */
final class EarlierLogs {
    private final Journal journal;
    private final int snapshot;
    private @Nullable Timeline decoded;

    EarlierLogs(Journal journal, int snapshot) {
        this.journal = journal;
        this.snapshot = snapshot;
    }

    /** The game at the snapshot. One of format 1 does not say where the logs end, so they are decoded at once. */
    Timeline resume(SaveRecord.Snapshot saved) {
        GameState state = journal.placing(snapshot, () -> GameState.EMPTY.after(saved.effects()));
        Map<String, LogEnd> ends = saved.logs().isEmpty() ? decoded().logEnds() : saved.logs();
        return Timeline.resume(state, ends, seat -> log(seat, ends.get(seat)));
    }

    private List<Dispatch> log(String seat, @Nullable LogEnd end) {
        List<Dispatch> log = decoded().log(seat);
        if (end == null || log.size() != end.length()) {
            throw journal.damaged(snapshot, "the snapshot does not count the dispatches before it");
        }
        return log;
    }

    private synchronized Timeline decoded() {
        if (decoded == null) {
            List<Entry> standing = new ArrayList<>();
            journal.outlines(SavedGame.FIRST_ENTRY, snapshot).forEach(record -> SavedGame.keep(standing, record));
            decoded = Timeline.resume(GameState.EMPTY, standing);
        }
        return decoded;
    }
}
