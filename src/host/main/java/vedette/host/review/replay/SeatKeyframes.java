package vedette.host.review.replay;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.engine.data.Slice;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;

/** One seat's log, with what it knew at certain points of it. The steps between two such keyframes are blended. */
final class SeatKeyframes {

    /** A state for every keyframe of a long battle would take over 10 MB, so the others are worked out from these. */
    private static final int EVENTS_BETWEEN_STATES = 64;

    /** The point at which so many events had passed, and the seat had been told so many dispatches. */
    record Keyframe(int passed, int told) {}

    private final String seat;
    private final List<Event> events;
    private final List<GameState> states = new ArrayList<>();
    private final List<Dispatch> log = new ArrayList<>();
    private final List<Integer> ticks = new ArrayList<>();
    private final List<Keyframe> keyframes = new ArrayList<>();

    /**
     * Follows a seat through a game's events.
     *
     * @param exact whether to keep a keyframe after every event. Otherwise a run of moves and sightings has none inside it,
     *     since which markers moved on one command is a secret
     */
    SeatKeyframes(String seat, List<Event> events, boolean exact) {
        this.seat = seat;
        this.events = events;
        GameState known = GameState.EMPTY;
        int tick = 0;
        List<Fact> untold = new ArrayList<>();
        for (int index = 0; index < events.size(); index++) {
            Event event = events.get(index);
            if (index % EVENTS_BETWEEN_STATES == 0) {
                states.add(known);
            }
            int toldBefore = log.size();
            for (AddressedDispatch telling : event.tellings()) {
                tick++;
                if (telling.seats().contains(seat)) {
                    log.add(telling.toldTo(seat).after(untold));
                    untold.clear();
                    ticks.add(tick);
                }
            }
            known = known.after(ownPart(event));
            untold.addAll(event.untold().getOrDefault(seat, List.of()));
            boolean closes = log.size() > toldBefore && (exact || !isWatching(log.get(log.size() - 1)));
            if ((closes || keyframes.isEmpty() || isAsked(event)) && hasClock(known)) {
                keyframes.add(new Keyframe(index + 1, log.size()));
            }
        }
        states.add(known);
        keyframes.add(new Keyframe(events.size(), log.size()));
    }

    /** What the seat knew at a keyframe. */
    GameState known(Keyframe keyframe) {
        int kept = keyframe.passed() / EVENTS_BETWEEN_STATES;
        // A copy, or the kept state would hold on to all that a view of it had worked out.
        GameState known = states.get(kept).only(seat);
        for (Event event : events.subList(kept * EVENTS_BETWEEN_STATES, keyframe.passed())) {
            known = known.after(ownPart(event));
        }
        return known;
    }

    List<Dispatch> log() {
        return Collections.unmodifiableList(log);
    }

    /** The first keyframe that has a step's dispatch in it; for the last step, the present. */
    Keyframe after(int step) {
        return keyframes.get(step == log.size() ? keyframes.size() - 1 : firstWith(step));
    }

    /** The last keyframe that does not. */
    Keyframe before(int step) {
        return keyframes.get(Math.max(0, firstWith(step) - 1));
    }

    /** This seat's step that had been reached at a step of another seat, in the same events. */
    int stepBeside(SeatKeyframes other, int step) {
        if (step == other.log.size() || step == 0) {
            return step == other.log.size() ? log.size() : 0;
        }
        int found = Collections.binarySearch(ticks, other.ticks.get(step - 1));
        return found >= 0 ? found + 1 : -found - 1;
    }

    private int firstWith(int step) {
        return (int)
                keyframes.stream().takeWhile(keyframe -> keyframe.told() < step).count();
    }

    /** The question is left out, so that a view of the past offers nothing. */
    private List<Effect> ownPart(Event event) {
        return event.effects().stream()
                .filter(effect ->
                        effect.holders().contains(seat) && !effect.slice().equals(WithoutPrompt.ASKED))
                .map(effect -> new Effect(List.of(seat), effect.slice(), effect.key(), effect.value()))
                .toList();
    }

    private boolean isAsked(Event event) {
        return event.effects().stream()
                .anyMatch(effect -> effect.slice().equals(WithoutPrompt.ASKED)
                        && effect.value().isPresent()
                        && effect.holders().contains(seat));
    }

    private boolean hasClock(GameState known) {
        return known.ledger(seat).get(GameState.CLOCK, Slice.ONLY).isPresent();
    }

    private static boolean isWatching(Dispatch dispatch) {
        return dispatch.kind() == Dispatch.Kind.MOVE || dispatch.kind() == Dispatch.Kind.SIGHTING;
    }
}
