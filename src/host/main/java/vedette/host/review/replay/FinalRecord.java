package vedette.host.review.replay;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.engine.data.Value;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Effect;
import vedette.engine.journal.EffectList;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;

/** The record of a finished game that an umpire sends to his players, so that they can replay every seat of it. */
public final class FinalRecord {

    /** The referee's own working, which no view shows. */
    private static final Set<String> WORKING = Set.of("step", "ahead", WithoutPrompt.ASKED, "draws", "handle");

    /** More changes than this would swell the last turn file, so a longer game is told by the turn. */
    private static final int MOST_EFFECTS = 5000;

    private record Place(String seat, String slice, String key) {}

    private final List<Event> told = new ArrayList<>();
    private final Map<Place, Optional<Value>> changes = new LinkedHashMap<>();
    private final List<AddressedDispatch> tellings = new ArrayList<>();

    private final Map<String, List<Fact>> untold = new HashMap<>();

    private FinalRecord() {}

    /** What each seat knew and was told, without the commands, the dice or the accounts. */
    public static List<Event> of(List<Event> events) {
        List<Event> full = joined(events, event -> !event.tellings().isEmpty());
        return full.stream().mapToInt(event -> event.effects().size()).sum() <= MOST_EFFECTS
                ? full
                : joined(events, FinalRecord::beginsTurn);
    }

    /** Whether an event is the set-up, or moves the clock on. No such event is joined to those before it. */
    public static boolean setsClock(Event event) {
        return event.effects().stream().anyMatch(effect -> effect.slice().equals(GameState.CLOCK.id()));
    }

    /** An event's effects, less the referee's own working. */
    public static List<Effect> shown(Event event) {
        return event.effects().stream()
                .filter(effect -> !WORKING.contains(effect.slice()))
                .toList();
    }

    private static List<Event> joined(List<Event> events, Predicate<Event> closes) {
        FinalRecord record = new FinalRecord();
        for (Event event : events) {
            if (!record.told.isEmpty() && setsClock(event)) {
                record.close();
            }
            record.add(event);
            if (record.told.isEmpty() || closes.test(event)) {
                record.close();
            }
        }
        record.close();
        return List.copyOf(record.told);
    }

    private static boolean beginsTurn(Event event) {
        return event.tellings().stream().anyMatch(telling -> telling.dispatch().kind() == Dispatch.Kind.CLOCK);
    }

    private void add(Event event) {
        for (AddressedDispatch telling : event.tellings()) {
            Map<String, List<Fact>> facts = new HashMap<>();
            for (String seat : telling.seats()) {
                List<Fact> own = untold.getOrDefault(seat, new ArrayList<>());
                own.addAll(telling.facts().getOrDefault(seat, List.of()));
                untold.remove(seat);
                facts.put(seat, own);
            }
            facts.values().removeIf(List::isEmpty);
            tellings.add(new AddressedDispatch(telling.seats(), telling.dispatch(), facts));
        }
        event.untold()
                .forEach((seat, facts) ->
                        untold.computeIfAbsent(seat, any -> new ArrayList<>()).addAll(facts));
        for (Effect effect : shown(event)) {
            effect.holders()
                    .forEach(seat -> changes.put(new Place(seat, effect.slice(), effect.key()), effect.value()));
        }
    }

    private void close() {
        EffectList effects = new EffectList();
        changes.forEach((place, value) -> effects.add(place.seat(), place.slice(), place.key(), value));
        told.add(new Event("", "", List.of(), effects.toList(), List.copyOf(tellings), List.of()));
        changes.clear();
        tellings.clear();
    }
}
