package vedette.engine.referee;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.journal.Cell;
import vedette.engine.journal.Entry;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Posting;

/** Puts every ledger back as it was at an earlier prompt, by one more entry. The logs keep what was told meanwhile. */
public final class Rewind {
    public static final String VERB = "rewind";

    /** How often the game has been rewound. The dice depend on it, so that none that has been seen comes again. */
    static final Slice<Integer> COUNT = Slice.lasting("rewinds", Codec.WHOLE);

    private final Referee referee;
    private final GameState now;
    private final GameState then;

    public Rewind(Referee referee, GameState now, GameState then) {
        this.referee = referee;
        this.now = now;
        this.then = then;
    }

    /** The command that the journal keeps, for the moment at which it had so many entries. */
    public static Command command(int entries, String reason) {
        return Command.of(VERB, "entry", Integer.toString(entries), "because", reason);
    }

    public static boolean isOf(Entry entry) {
        return entry.seat().equals(Seat.UMPIRE) && entry.command().verb().equals(VERB);
    }

    /** How many entries the journal had at the moment that one of those commands goes back to. */
    public static int entriesOf(Command command) {
        return Integer.parseInt(command.words().get(1));
    }

    /** The game after some entries. */
    public static GameState after(List<Entry> entries) {
        return GameState.EMPTY.after(entries.stream()
                .flatMap(entry -> entry.events().stream())
                .flatMap(event -> event.effects().stream())
                .toList());
    }

    public Entry entry(Command command) {
        Recorder recorder = new Recorder(now, true, referee.hasMap());
        List<String> everyone = Audience.EVERYONE.seats(referee.scenario());
        everyone.forEach(seat -> restore(recorder, seat));
        recorder.set(
                Seat.UMPIRE,
                COUNT.id(),
                Slice.ONLY,
                Optional.of(new Cell(
                        COUNT.codec(), now.truth().get(COUNT, Slice.ONLY).orElse(0) + 1)));
        postings().forEach(recorder::add);
        News news = News.report(
                        UmpireCommands.RULE,
                        "The umpire rewinds the game to "
                                + referee.scenario().timetable().stamp(then.clock())
                                + ". What was played since does not stand.")
                .because(command.words().get(command.words().size() - 1));
        recorder.tell(everyone, news.dated(then.clock()), piece -> true, (seat, unit) -> unit);
        recorder.finish(UmpireCommands.RULE, VERB);
        return new Entry(Seat.UMPIRE, command, recorder.events(), !referee.hasMap());
    }

    private void restore(Recorder recorder, String seat) {
        Ledger present = now.ledger(seat);
        Ledger past = then.ledger(seat);
        for (String slice : union(present.slices(), past.slices())) {
            for (String key : union(present.keys(slice), past.keys(slice))) {
                if (!present.cell(slice, key)
                        .map(Cell::plain)
                        .equals(past.cell(slice, key).map(Cell::plain))) {
                    recorder.set(seat, slice, key, past.cell(slice, key));
                }
            }
        }
    }

    /** What takes each account back to its balance. */
    private List<Posting> postings() {
        Map<List<String>, Fraction> changes = new LinkedHashMap<>();
        referee.balances(then)
                .forEach(held -> changes.merge(List.of(held.account(), held.subject()), held.amount(), Fraction::plus));
        referee.balances(now)
                .forEach(held -> changes.merge(
                        List.of(held.account(), held.subject()), held.amount().times(-1), Fraction::plus));
        return changes.entrySet().stream()
                .filter(change -> !change.getValue().isZero())
                .map(change -> new Posting(
                        change.getKey().get(0), change.getKey().get(1), change.getValue(), "The game was rewound"))
                .toList();
    }

    private static List<String> union(List<String> some, List<String> others) {
        return Stream.concat(some.stream(), others.stream()).distinct().sorted().toList();
    }
}
