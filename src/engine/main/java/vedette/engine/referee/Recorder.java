package vedette.engine.referee;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.fact.RuleFact;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Cell;
import vedette.engine.journal.EffectList;
import vedette.engine.journal.Event;
import vedette.engine.journal.GameState;
import vedette.engine.journal.Ledger;
import vedette.engine.journal.Roll;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Posting;

/** Changes the state for one command, and writes down each event as the net change that it made. */
final class Recorder {
    private record Address(String seat, String slice, String key) {}

    private final List<Event> events = new ArrayList<>();
    private final Set<Address> touched = new LinkedHashSet<>();
    private final List<Roll> rolls = new ArrayList<>();
    private final List<AddressedDispatch> tellings = new ArrayList<>();
    private final List<Posting> postings = new ArrayList<>();
    private final Map<String, SeatFacts> facts = new TreeMap<>();
    private final boolean writes;

    /** No view comes before the opening, so its pieces need no facts. Nor do those of a game with no map. */
    private final boolean tracksPieces;

    private GameState recorded;
    private GameState state;

    /** One that does not write keeps only the state, which is all that a sandbox wants. */
    Recorder(GameState state, boolean writes, boolean hasMap) {
        this.writes = writes;
        tracksPieces = hasMap && !state.truth().slices().isEmpty();
        this.recorded = state;
        this.state = state;
    }

    GameState state() {
        return state;
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    void set(String seat, String slice, String key, Optional<Cell> cell) {
        if (cell.isPresent() || state.ledger(seat).cell(slice, key).isPresent()) {
            Ledger before = state.ledger(seat);
            state = state.with(seat, slice, key, cell);
            if (writes) {
                touched.add(new Address(seat, slice, key));
                if (tracksPieces && (slice.equals(Unit.SLICE.id()) || slice.equals(Contact.SLICE.id()))) {
                    factsOf(seat).note(key, before, state.ledger(seat));
                }
            }
        }
    }

    void add(Roll roll) {
        rolls.add(roll);
    }

    boolean writes() {
        return writes;
    }

    /** Tells some seats a dispatch, after the changes to some of their pieces. It is given in each seat's own names. */
    void tell(List<String> seats, Dispatch dispatch, Predicate<String> pieces, BinaryOperator<String> names) {
        Map<String, List<Fact>> told = new HashMap<>();
        for (String seat : seats) {
            state(seat, pieces, dispatch.facts(), names);
            Optional.of(factsOf(seat).take()).filter(some -> !some.isEmpty()).ifPresent(some -> told.put(seat, some));
        }
        tellings.add(new AddressedDispatch(
                seats,
                new Dispatch(
                        dispatch.time(),
                        dispatch.kind(),
                        dispatch.rule(),
                        dispatch.text(),
                        dispatch.detail(),
                        dispatch.hexes()),
                Map.copyOf(told)));
    }

    /** Keeps facts for a seat's next dispatch, after the changes to some of its pieces. */
    void state(String seat, Predicate<String> pieces, List<Fact> stated, BinaryOperator<String> names) {
        factsOf(seat).settle(state.ledger(seat), pieces);
        stated.forEach(fact -> factsOf(seat).add(((RuleFact) fact).naming(unit -> names.apply(seat, unit))));
    }

    void add(Posting posting) {
        postings.add(posting);
    }

    /** Closes the event that holds everything since the last one. An empty event is dropped. */
    void close(String rule, String cause) {
        close(rule, cause, Map.of());
    }

    /** Closes the last event of a command, with the facts that no dispatch has carried. */
    void finish(String rule, String cause) {
        Map<String, List<Fact>> untold = new HashMap<>();
        facts.forEach((seat, own) -> untold.put(seat, own.take()));
        untold.values().removeIf(List::isEmpty);
        close(rule, cause, Map.copyOf(untold));
    }

    private void close(String rule, String cause, Map<String, List<Fact>> untold) {
        facts.forEach((seat, own) -> own.settle(state.ledger(seat), piece -> true));
        EffectList changes = new EffectList();
        for (Address address : touched) {
            Optional<Cell> now = state.ledger(address.seat()).cell(address.slice(), address.key());
            Optional<Cell> before = recorded.ledger(address.seat()).cell(address.slice(), address.key());
            if (!now.map(Cell::plain).equals(before.map(Cell::plain))) {
                changes.add(address.seat(), address.slice(), address.key(), now.map(Cell::plain));
            }
        }
        Event event = new Event(
                rule,
                cause,
                List.copyOf(rolls),
                changes.toList(),
                List.copyOf(tellings),
                List.copyOf(postings),
                untold);
        if (writes && (!event.isBlank() || !untold.isEmpty())) {
            events.add(event);
        }
        touched.clear();
        rolls.clear();
        tellings.clear();
        postings.clear();
        recorded = state;
    }

    private SeatFacts factsOf(String seat) {
        return facts.computeIfAbsent(seat, any -> new SeatFacts());
    }
}
