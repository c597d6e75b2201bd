package vedette.host.game;

import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Timetable;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.referee.Rewind;
import vedette.engine.rule.Words;

/**
 * The umpire's {@code rewind TIME [day N] because REASON}, to the start of a turn, or {@code rewind entry N because
 * REASON}. The referee keeps no past, so it is read here, on the journal.
 *
 * @param kept how many of the entries came before the moment that it goes back to
 */
record RewindOrder(TruePosition now, List<Entry> entries, int kept, String reason) {
    private static final int MOST_DAYS = 999;
    private static final int MOST_QUOTED = 3;

    static boolean isOf(String seat, Command command) {
        return seat.equals(Seat.UMPIRE) && command.verb().equals(Rewind.VERB);
    }

    static Verdict<RewindOrder> read(TruePosition now, List<Entry> entries, Command command) {
        if (now.waitingFor().isEmpty()) {
            return Verdict.refuse("victory", "The game is over.");
        }
        Words words = new Words(now.referee().situation(now.state(), Seat.UMPIRE), Seat.UMPIRE, command);
        Verdict<Integer> kept =
                words.take("entry") ? Verdict.allow(words.number(1, entries.size())) : startOfTurn(now, entries, words);
        words.next("\"because\", and a reason", word -> Optional.of(word).filter("because"::equalsIgnoreCase));
        String reason = words.rest("a reason");
        return kept.then(count -> count == entries.size()
                ? Verdict.refuse("umpire", "The game stands there now.")
                : Verdict.allow(new RewindOrder(now, entries, count, reason)));
    }

    Entry entry() {
        return new Rewind(now.referee(), now.state(), Rewind.after(entries.subList(0, kept)))
                .entry(Rewind.command(kept, reason));
    }

    /** Says what each seat has learnt since, which no rewind takes out of a player's head. */
    Preview preview() {
        Scenario scenario = now.referee().scenario();
        List<Event> since = entries.subList(kept, entries.size()).stream()
                .flatMap(entry -> entry.events().stream())
                .toList();
        Preview preview = Preview.of("Rewind to "
                + scenario.timetable()
                        .stamp(Rewind.after(entries.subList(0, kept)).clock()) + ", taking back "
                + Names.counted(entries.size() - kept, "command", "commands"));
        for (Seat seat : scenario.seats()) {
            preview = preview.reason(new Reason(seat.name() + " has learnt since", learnt(since, seat.id())));
        }
        preview = preview.warning(
                "Every player is told. The journal keeps what is taken back, and the dice are rolled afresh.");
        return now.mail().isEmpty()
                ? preview
                : preview.warning(
                        "Send every player a file. A plan that is in the post is carried out as far as it still fits.");
    }

    /** The last prompt at which the clock had just come to a time. Without a day, it is the latest such time. */
    private static Verdict<Integer> startOfTurn(TruePosition now, List<Entry> entries, Words words) {
        Timetable timetable = now.referee().scenario().timetable();
        LocalDateTime today = now.clock().with(words.time());
        LocalDateTime latest = today.isAfter(now.clock()) ? today.minusDays(1) : today;
        LocalDateTime turn = words.take("day")
                ? today.with(timetable.start().toLocalDate().plusDays(words.number(1, MOST_DAYS) - 1L))
                : latest;
        GameState state = GameState.EMPTY;
        int found = 0;
        for (int count = 1; count <= entries.size(); count++) {
            boolean wasThere = count > 1 && state.clock().equals(turn);
            for (Event event : entries.get(count - 1).events()) {
                state = state.after(event.effects());
            }
            boolean isStart = !wasThere && !Rewind.isOf(entries.get(count - 1));
            found = isStart && state.clock().equals(turn) ? count : found;
        }
        return found > 0
                ? Verdict.allow(found)
                : Verdict.refuse(
                        "umpire",
                        "The game has asked nobody anything in a turn of " + timetable.stamp(turn)
                                + ". Name another turn.");
    }

    private static String learnt(List<Event> events, String seat) {
        List<Dispatch> news = events.stream()
                .flatMap(event -> event.tellings().stream())
                .filter(told -> told.seats().contains(seat))
                .map(AddressedDispatch::dispatch)
                .filter(told -> told.kind() != Dispatch.Kind.ORDER && told.kind() != Dispatch.Kind.CLOCK)
                .toList();
        long dice = events.stream()
                .flatMap(event -> event.rolls().stream())
                .filter(roll -> roll.seenBy().contains(seat))
                .count();
        if (news.isEmpty() && dice == 0) {
            return "nothing";
        }
        // What was seen of hidden troops matters most.
        String quoted = news.stream()
                .sorted(Comparator.comparing(told -> told.kind() != Dispatch.Kind.SIGHTING))
                .map(Dispatch::text)
                .distinct()
                .limit(MOST_QUOTED)
                .collect(Collectors.joining(" "));
        int sightings = (int) news.stream()
                .filter(told -> told.kind() == Dispatch.Kind.SIGHTING)
                .count();
        return Names.counted(sightings, "sighting", "sightings") + ", "
                + Names.counted(news.size() - sightings, "other report", "other reports") + " and "
                + Names.counted((int) dice, "die", "dice") + ". " + quoted;
    }
}
