package vedette.host.session;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vedette.api.scenario.Seat;
import vedette.api.session.Replay;
import vedette.engine.journal.Event;
import vedette.engine.journal.Telling;
import vedette.host.replay.RecordedReplay;
import vedette.host.save.History;
import vedette.host.save.Knowledge;
import vedette.host.save.Letter;

/** Finds the events that a home can replay, and decides which seats are open to a viewer. */
final class Replays {

    private Replays() {}

    /** {@code held} are the seats that the home holds; {@code history} is read only if it holds the truth. */
    static Replay of(boolean seeded, Moment now, Supplier<History> history, String viewer, List<String> held) {
        boolean open = viewer.equals(Seat.UMPIRE) || (now.waitingFor().isEmpty() && held.contains(Seat.UMPIRE));
        List<Event> whole = wholeGame(now, history);
        if (now instanceof TrueMoment || (open && !whole.isEmpty())) {
            return new RecordedReplay(now.referee(), seeded, whole, open ? held : List.of(viewer), open);
        }
        String own = now.mail().orElseThrow().binding().seat();
        List<Event> told = news(now).map(news -> asEvent(news, own)).toList();
        return new RecordedReplay(now.referee(), seeded, told, List.of(own), true);
    }

    /** Every seat's events so far; in an umpired player's home, none until the umpire sends them at the end. */
    static List<Event> wholeGame(Moment now, Supplier<History> history) {
        return now instanceof TrueMoment
                ? history.get().events()
                : news(now)
                        .map(Knowledge.News::record)
                        .reduce(List.of(), (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    private static Stream<Knowledge.News> news(Moment now) {
        return now.mail().orElseThrow().with(Seat.UMPIRE).received().stream().map(Letter::news);
    }

    private static Event asEvent(Knowledge.News news, String seat) {
        List<Telling> tellings = news.dispatches().stream()
                .map(dispatch -> new Telling(List.of(seat), dispatch))
                .toList();
        return new Event("", "", List.of(), news.effects(), tellings, List.of());
    }
}
