package vedette.engine.journal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;
import org.pcollections.TreePVector;
import vedette.api.command.Dispatch;
import vedette.api.command.Verdict;

/** A game so far: its state, each seat's log, and what can be undone. It is immutable, and runs no rule. */
public final class Timeline {
    public static final Timeline EMPTY = new Timeline(GameState.EMPTY, TreePMap.empty(), null);

    /** A seat's dispatches, and how many of them it had when its own last command was done. */
    private record Log(TreePVector<Dispatch> dispatches, int read) {
        private static final Log BLANK = new Log(TreePVector.empty(), 0);
    }

    private record Undo(String seat, Timeline before) {}

    private final GameState state;
    private final TreePMap<String, Log> logs;
    private final @Nullable Undo undo;

    private Timeline(GameState state, TreePMap<String, Log> logs, @Nullable Undo undo) {
        this.state = state;
        this.logs = logs;
        this.undo = undo;
    }

    /**
     * Takes a game up from a snapshot that was made when nothing could be undone.
     *
     * @param earlier the entries before the snapshot, less those undone. Only their dispatches are read
     */
    public static Timeline resume(GameState snapshot, List<Entry> earlier) {
        Timeline timeline = EMPTY;
        for (Entry entry : earlier) {
            timeline = new Timeline(snapshot, timeline.logsAfter(entry), null);
        }
        return new Timeline(snapshot, timeline.logs, null);
    }

    /** A game of which only one seat's ledger and log are at hand, as in an umpired player's home. */
    public static Timeline known(GameState own, String seat, List<Dispatch> log, int unread) {
        return new Timeline(own, TreePMap.singleton(seat, new Log(TreePVector.from(log), log.size() - unread)), null);
    }

    public GameState state() {
        return state;
    }

    public Timeline after(Entry entry) {
        GameState next = state;
        for (Event event : entry.events()) {
            next = next.after(event.effects());
        }
        return new Timeline(next, logsAfter(entry), entry.undoable() ? new Undo(entry.seat(), this) : null);
    }

    public boolean canUndo(String seat) {
        return undo != null && undo.seat().equals(seat);
    }

    /** The game before the seat's last command. What others learnt from that command is withdrawn with it. */
    public Verdict<Timeline> undone(String seat) {
        if (undo == null || !canUndo(seat)) {
            return Verdict.refuse("undo", "There is nothing to undo: a die, news of the enemy or a handover ends it.");
        }
        return Verdict.allow(undo.before());
    }

    public List<Dispatch> log(String seat) {
        return logOf(logs, seat).dispatches();
    }

    /** How many dispatches have reached a seat since its own last command. */
    public int unread(String seat) {
        return log(seat).size() - logOf(logs, seat).read();
    }

    private TreePMap<String, Log> logsAfter(Entry entry) {
        TreePMap<String, Log> next = logs;
        for (Event event : entry.events()) {
            for (Telling telling : event.tellings()) {
                for (String seat : telling.seats()) {
                    Log log = logOf(next, seat);
                    next = next.plus(seat, new Log(log.dispatches().plus(telling.dispatch()), log.read()));
                }
            }
        }
        // Whoever sent an order by mail was not there to see what came of it.
        if (entry.isPlanned()) {
            return next;
        }
        TreePVector<Dispatch> own = logOf(next, entry.seat()).dispatches();
        return next.plus(entry.seat(), new Log(own, own.size()));
    }

    private static Log logOf(TreePMap<String, Log> logs, String seat) {
        Log log = logs.get(seat);
        return log == null ? Log.BLANK : log;
    }
}
