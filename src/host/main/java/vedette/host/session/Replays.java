package vedette.host.session;

import java.util.List;
import java.util.function.Supplier;
import vedette.api.scenario.Seat;
import vedette.api.session.Replay;
import vedette.engine.journal.Event;
import vedette.engine.journal.Telling;
import vedette.engine.referee.Referee;
import vedette.host.replay.RecordedReplay;
import vedette.host.save.Correspondence;
import vedette.host.save.History;
import vedette.host.save.Knowledge;
import vedette.host.save.Letter;

/** Finds the events that a home can replay, and decides which seats are open to a viewer. */
final class Replays {

    private Replays() {}

    /** {@code held} are the seats that the home holds; {@code history} is read only if it holds the truth. */
    static Replay of(
            Referee referee, boolean seeded, Moment now, Supplier<History> history, String viewer, List<String> held) {
        boolean open = viewer.equals(Seat.UMPIRE) || (now.waitingFor().isEmpty() && held.contains(Seat.UMPIRE));
        if (now instanceof TrueMoment) {
            return new RecordedReplay(referee, seeded, history.get().events(), open ? held : List.of(viewer), open);
        }
        Correspondence mail = now.mail().orElseThrow();
        List<Knowledge.News> letters =
                mail.with(Seat.UMPIRE).received().stream().map(Letter::news).toList();
        List<Event> whole = letters.stream()
                .map(Knowledge.News::record)
                .reduce(List.of(), (earlier, later) -> later.isEmpty() ? earlier : later);
        if (open && !whole.isEmpty()) {
            return new RecordedReplay(referee, seeded, whole, held, true);
        }
        String own = mail.binding().seat();
        List<Event> told = letters.stream().map(news -> asEvent(news, own)).toList();
        return new RecordedReplay(referee, seeded, told, List.of(own), true);
    }

    private static Event asEvent(Knowledge.News news, String seat) {
        List<Telling> tellings = news.dispatches().stream()
                .map(dispatch -> new Telling(List.of(seat), dispatch))
                .toList();
        return new Event("", "", List.of(), news.effects(), tellings, List.of());
    }
}
