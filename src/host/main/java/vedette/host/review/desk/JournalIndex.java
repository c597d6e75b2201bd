package vedette.host.review.desk;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import vedette.api.BadInput;
import vedette.api.review.Desk;
import vedette.engine.data.Slice;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Timeline;
import vedette.engine.referee.Rewind;
import vedette.engine.rule.Posting;
import vedette.host.review.replay.WithoutPrompt;
import vedette.host.save.History;

/** A journal played through from its start, with no rule loaded, so that any moment of it can be looked at. */
final class JournalIndex {

    /**
     * One event, with the game on both sides of it.
     *
     * @param index its place among its entry's events
     * @param earlier the game before that entry
     */
    record Happening(Entry entry, int index, Timeline earlier, GameState after, Desk.Moment moment) {
        Event event() {
            return entry.events().get(index);
        }
    }

    /** A posting, and the event that made it. */
    record Line(Posting posting, Happening happening) {}

    private final History history;
    private final List<Happening> happenings = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<Desk.Moment> turns = new ArrayList<>();

    JournalIndex(History history) {
        this.history = history;
        Timeline timeline = Timeline.EMPTY;
        for (Entry entry : history.entries()) {
            GameState state = timeline.state();
            for (int index = 0; index < entry.events().size(); index++) {
                GameState after = state.after(entry.events().get(index).effects());
                // The event that moves the clock is the End Phase, and belongs to the turn that it ends.
                LocalDateTime clock = (happenings.isEmpty() || Rewind.isOf(entry) ? after : state).clock();
                add(new Happening(entry, index, timeline, after, new Desk.Moment(happenings.size() + 1, clock)));
                state = after;
            }
            timeline = timeline.after(entry);
        }
        turns.add(last().moment());
    }

    int entries() {
        return history.entries().size();
    }

    /** How many entries there are up to a moment, with the one that it falls in. */
    int entriesUpTo(Desk.Moment moment) {
        int count = 0;
        for (int events = 0; events < happening(moment).moment().events(); count++) {
            events += history.entries().get(count).events().size();
        }
        return count;
    }

    /** Every posting, in the journal's order. */
    List<Line> lines() {
        return Collections.unmodifiableList(lines);
    }

    List<Desk.Moment> turns() {
        return Collections.unmodifiableList(turns);
    }

    Happening last() {
        return happenings.get(happenings.size() - 1);
    }

    GameState state(Desk.Moment moment) {
        return happening(moment).after();
    }

    /** The game at a moment, with its clock and no question for the seat: it may fall between two prompts. */
    Timeline at(Desk.Moment moment, String seat) {
        Happening happening = happening(moment);
        Entry entry = happening.entry();
        List<Event> events = new ArrayList<>(entry.events().subList(0, happening.index() + 1));
        Effect silence = new Effect(List.of(seat), WithoutPrompt.ASKED, Slice.ONLY, Optional.empty());
        Effect clock = new Effect(
                List.of(seat),
                GameState.CLOCK.id(),
                Slice.ONLY,
                Optional.of(GameState.CLOCK.codec().write(happening.moment().clock())));
        events.add(new Event("", "", List.of(), List.of(silence, clock), List.of(), List.of()));
        return happening.earlier().after(new Entry(entry.seat(), entry.command(), events, false));
    }

    private Happening happening(Desk.Moment moment) {
        if (moment.events() < 1 || moment.events() > happenings.size()) {
            throw new BadInput("The journal has no such moment: the commands that led to it were undone.");
        }
        return happenings.get(moment.events() - 1);
    }

    private void add(Happening happening) {
        if (happenings.isEmpty()
                || happening.after().clock().isAfter(happening.moment().clock())) {
            turns.add(happening.moment());
        }
        happenings.add(happening);
        happening.event().postings().forEach(posting -> lines.add(new Line(posting, happening)));
    }
}
