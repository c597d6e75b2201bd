package vedette.host.game;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.review.Replay;
import vedette.api.scenario.Seat;
import vedette.engine.journal.Event;
import vedette.host.mail.letter.SeatUpdate;
import vedette.host.review.replay.RecordedReplay;
import vedette.host.save.History;

/** Finds the events that a home can replay, and decides which seats are open to a viewer. */
final class Replays {

    private Replays() {}

    /** {@code held} are the seats that the home holds; {@code history} is read only if it holds the truth. */
    static Replay of(boolean seeded, GamePosition now, Supplier<History> history, String viewer, List<String> held) {
        boolean open = viewer.equals(Seat.UMPIRE) || (now.waitingFor().isEmpty() && held.contains(Seat.UMPIRE));
        List<Event> whole = wholeGame(now, history);
        if (whole.isEmpty() && news(now).allMatch(SeatUpdate::isEmpty)) {
            throw new BadInput("There is nothing to replay: the game has not begun.");
        }
        if (now.truth().isPresent() || (open && !whole.isEmpty())) {
            return new RecordedReplay(now.referee(), seeded, whole, open ? held : List.of(viewer), open);
        }
        String own = now.mail().orElseThrow().binding().seat();
        List<Event> told = news(now)
                .filter(news -> !news.isEmpty())
                .map(news -> news.asEvent(own))
                .toList();
        return new RecordedReplay(now.referee(), seeded, told, List.of(own), true);
    }

    /** Every seat's events so far; in an umpired player's home, none until the umpire sends them at the end. */
    static List<Event> wholeGame(GamePosition now, Supplier<History> history) {
        return now.truth().isPresent()
                ? history.get().events()
                : news(now)
                        .map(SeatUpdate::record)
                        .reduce(List.of(), (earlier, later) -> later.isEmpty() ? earlier : later);
    }

    private static Stream<SeatUpdate> news(GamePosition now) {
        return now.mail().orElseThrow().with(Seat.UMPIRE).chains().received().stream()
                .map(letter -> letter.content().news());
    }
}
