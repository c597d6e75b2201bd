package vedette.host.remote;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.Timeline;
import vedette.host.game.GameSetup;
import vedette.host.mail.letter.SeatKnowledge;
import vedette.host.mail.letter.SeatUpdate;

/**
 * A joined game, as far as its seat has heard. Views, reach and previews are worked out here, from that knowledge.
 *
 * @param heard the news so far, as events for a replay
 * @param record every seat's events; empty until the game is over
 */
record RemotePosition(
        String seat,
        GameSetup battle,
        SeatKnowledge knowledge,
        String mark,
        List<Event> heard,
        List<Event> record,
        Optional<SeatView> view) {
    RemotePosition(String seat, GameSetup battle) {
        this(seat, battle, SeatKnowledge.NONE, "", List.of(), List.of(), Optional.empty());
    }

    RemotePosition after(RemoteNews news) {
        if (!news.since().equals(mark)) {
            return new RemotePosition(seat, battle)
                    .after(new RemoteNews(
                            "", news.mark(), news.update(), news.untold(), news.unread(), news.canUndo()));
        }
        SeatUpdate update = news.update();
        GameSetup whole = battle.withScenario(update.scenario());
        SeatKnowledge known = knowledge.after(update);
        // What came before he joined arrives all at once, and cannot be played back.
        int unread = news.unread() == known.log().size() || !mark.isEmpty() ? news.unread() : 0;
        SeatView next = whole.referee()
                .view(
                        Timeline.known(known.state(), seat, known.log(), unread).withUntold(seat, news.untold()),
                        seat,
                        battle.seeded());
        return new RemotePosition(
                seat,
                whole,
                known,
                news.mark(),
                update.isEmpty()
                        ? heard
                        : Stream.concat(heard.stream(), Stream.of(update.asEvent(seat)))
                                .toList(),
                update.record().isEmpty() ? record : update.record(),
                Optional.of(next.asking(
                        next.waitingFor(),
                        next.prompt(),
                        next.asides(),
                        next.canUndo() || (news.canUndo() && !whole.referee().isPlanning(known.state(), seat)),
                        unread,
                        next.result())));
    }

    SeatView viewOf(String whose) {
        return whose.equals(seat)
                ? view.orElseThrow()
                : battle.referee()
                        .view(
                                Timeline.EMPTY.after(new Entry(Seat.UMPIRE, Command.of("begin"), record, false)),
                                whose,
                                battle.seeded());
    }
}
