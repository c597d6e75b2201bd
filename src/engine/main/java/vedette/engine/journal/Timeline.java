package vedette.engine.journal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vedette.api.command.Dispatch;
import vedette.api.command.Verdict;
import vedette.api.fact.Fact;

/** A game so far: its state, each seat's log, and what can be undone. It is immutable, and runs no rule. */
public final class Timeline {
    public static final Timeline EMPTY = new Timeline(GameState.EMPTY, Map.of(), null);

    /** A seat's dispatches, how many of them it had when its own last command was done, and the facts since the last. */
    private record Log(DispatchLog dispatches, int read, List<Fact> untold) {
        private static final Log BLANK = new Log(DispatchLog.of(List.of()), 0, List.of());
    }

    private record Undo(Entry entry, Timeline before) {
        String seat() {
            return entry.seat();
        }

        /** To lose it to another seat's aside would tell the seat that there had been one. */
        @Nullable
        Undo past(Entry later) {
            return later.aside() && !later.seat().equals(seat()) && Collections.disjoint(slices(entry), slices(later))
                    ? new Undo(entry, before.after(later))
                    : null;
        }

        private static Set<String> slices(Entry entry) {
            return entry.events().stream()
                    .flatMap(event -> event.effects().stream())
                    .map(Effect::slice)
                    .collect(Collectors.toSet());
        }
    }

    private final GameState state;
    private final Map<String, Log> logs;
    private final @Nullable Undo undo;

    private Timeline(GameState state, Map<String, Log> logs, @Nullable Undo undo) {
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
        // Plain lists first: a persistent one is many times slower to build line by line.
        Map<String, List<Dispatch>> told = new HashMap<>();
        Map<String, Integer> read = new HashMap<>();
        Map<String, List<Fact>> untold = new HashMap<>();
        for (Entry entry : earlier) {
            forEachTold(
                    entry,
                    untold,
                    (seat, dispatch) ->
                            told.computeIfAbsent(seat, any -> new ArrayList<>()).add(dispatch));
            if (isSeenThrough(entry)) {
                read.put(
                        entry.seat(), told.getOrDefault(entry.seat(), List.of()).size());
            }
        }
        untold.keySet().forEach(seat -> told.putIfAbsent(seat, List.of()));
        Map<String, Log> logs = new HashMap<>();
        told.forEach((seat, log) -> logs.put(
                seat, new Log(DispatchLog.of(log), read.getOrDefault(seat, 0), untold.getOrDefault(seat, List.of()))));
        return new Timeline(snapshot, logs, null);
    }

    /** The same from where each log ended. {@code earlier} gives a seat's log, and is asked only when that is read. */
    public static Timeline resume(
            GameState snapshot, Map<String, LogEnd> ends, Function<String, List<Dispatch>> earlier) {
        Map<String, Log> logs = new HashMap<>();
        ends.forEach((seat, end) -> logs.put(
                seat,
                new Log(
                        DispatchLog.of(
                                end.length(), place -> earlier.apply(seat).get(place)),
                        end.read(),
                        end.untold())));
        return new Timeline(snapshot, logs, null);
    }

    /** A game of which only one seat's ledger and log are at hand, as in an umpired player's home. */
    public static Timeline known(GameState own, String seat, List<Dispatch> log, int unread) {
        return new Timeline(own, Map.of(seat, new Log(DispatchLog.of(log), log.size() - unread, List.of())), null);
    }

    /** The same, with the facts that have reached a seat since its last dispatch. */
    public Timeline withUntold(String seat, List<Fact> untold) {
        Map<String, Log> next = new HashMap<>(logs);
        next.put(seat, new Log(logOf(seat).dispatches(), logOf(seat).read(), untold));
        return new Timeline(state, next, undo);
    }

    public GameState state() {
        return state;
    }

    public Timeline after(Entry entry) {
        GameState next = state;
        for (Event event : entry.events()) {
            next = next.after(event.effects());
        }
        if (entry.undoable()) {
            return new Timeline(next, logsAfter(entry), new Undo(entry, this));
        }
        return new Timeline(next, logsAfter(entry), undo == null ? null : undo.past(entry));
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
        return logOf(seat).dispatches();
    }

    /** The facts that have reached a seat since its last dispatch. */
    public List<Fact> untold(String seat) {
        return logOf(seat).untold();
    }

    /** How many dispatches have reached a seat since its own last command. */
    public int unread(String seat) {
        return log(seat).size() - logOf(seat).read();
    }

    /** By seat, where its log stands. */
    public SortedMap<String, LogEnd> logEnds() {
        SortedMap<String, LogEnd> ends = new TreeMap<>();
        logs.forEach((seat, log) -> ends.put(seat, new LogEnd(log.dispatches().size(), log.read(), log.untold())));
        return ends;
    }

    private Map<String, Log> logsAfter(Entry entry) {
        Map<String, Log> next = new HashMap<>(logs);
        Map<String, List<Fact>> untold = new HashMap<>();
        logs.forEach((seat, log) -> untold.put(seat, log.untold()));
        forEachTold(entry, untold, (seat, dispatch) -> {
            Log log = next.getOrDefault(seat, Log.BLANK);
            next.put(seat, new Log(log.dispatches().plus(dispatch), log.read(), List.of()));
        });
        untold.keySet().forEach(seat -> next.putIfAbsent(seat, Log.BLANK));
        next.replaceAll((seat, log) -> new Log(
                log.dispatches(),
                seat.equals(entry.seat()) && isSeenThrough(entry)
                        ? log.dispatches().size()
                        : log.read(),
                untold.getOrDefault(seat, List.of())));
        return next;
    }

    /** Whoever sent an order by mail was not there to see what came of it. */
    private static boolean isSeenThrough(Entry entry) {
        return !entry.isPlanned();
    }

    /** Facts that were untold go in front of a seat's next dispatch. */
    private static void forEachTold(Entry entry, Map<String, List<Fact>> untold, BiConsumer<String, Dispatch> hear) {
        for (Event event : entry.events()) {
            for (AddressedDispatch telling : event.tellings()) {
                for (String seat : telling.seats()) {
                    hear.accept(
                            seat,
                            telling.toldTo(seat).after(Objects.requireNonNullElse(untold.remove(seat), List.of())));
                }
            }
            event.untold()
                    .forEach((seat, facts) -> untold.merge(
                            seat,
                            facts,
                            (earlier, later) -> Stream.concat(earlier.stream(), later.stream())
                                    .toList()));
        }
    }

    private Log logOf(String seat) {
        return logs.getOrDefault(seat, Log.BLANK);
    }
}
