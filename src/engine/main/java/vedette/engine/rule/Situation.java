package vedette.engine.rule;

import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import vedette.api.army.Force;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Sight;
import vedette.api.map.Works;
import vedette.api.scenario.Fieldwork;
import vedette.api.scenario.Light;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Seat;
import vedette.engine.data.Slice;
import vedette.engine.piece.Board;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;

/**
 * A game at one moment: either the truth, or the state that a seat imagines from its knowledge alone. The same rule
 * code reads both, which is why a preview or a refusal cannot leak.
 */
public interface Situation {
    /** The scenario, with only the seats that are at the map. So a rule tells a headquarters nothing by accident. */
    Scenario scenario();

    List<Seat> offMapSeats();

    default BattleMap map() {
        return scenario().map();
    }

    /** False in a game of sheets only, where the map is on a table and no unit's position means anything. */
    default boolean hasMap() {
        return true;
    }

    /** The present turn. */
    LocalDateTime clock();

    /** The seats that must act, as far as this one is told. */
    default List<String> waitingFor() {
        return get(Engine.WAITING, Slice.ONLY).orElse(List.of());
    }

    default boolean isNight() {
        return scenario().timetable().light(clock()) == Light.NIGHT;
    }

    /** Whether one hex sees another over the ground, in this turn's light. */
    default boolean sees(Hex from, Hex to) {
        return Sight.isClear(map(), from, to, treeDepth(), smoke())
                && from.distanceTo(to) <= scenario().timetable().sightLimit(clock());
    }

    /** The first hex that blocks a line of sight, whatever the light. */
    default Optional<Hex> blocker(Hex from, Hex to) {
        return Sight.blocker(map(), from, to, treeDepth(), smoke());
    }

    private List<Hex> smoke() {
        List<Hex> smoke = List.of();
        for (Function<Situation, List<Hex>> source : contributions(Engine.SMOKE)) {
            smoke = Stream.concat(smoke.stream(), source.apply(this).stream()).toList();
        }
        return smoke;
    }

    /** How many half hexes of trees can be seen through. In the base game, none. */
    default int treeDepth() {
        List<Integer> depths = contributions(Engine.TREE_DEPTHS);
        return depths.isEmpty() ? 0 : Collections.max(depths);
    }

    /** The cover in a hex in this turn: the scenario's fieldworks, from their time on, or else the map's. */
    default Optional<Works> works(Hex hex) {
        return scenario().fieldworks().stream()
                .filter(work -> work.hex().equals(hex)
                        && work.from().filter(clock()::isBefore).isEmpty())
                .map(Fieldwork::kind)
                .reduce((earlier, later) -> later)
                .or(() -> Optional.ofNullable(map().works().get(hex)));
    }

    <T> Optional<T> get(Slice<T> slice, String key);

    /** A slice's keys, in order. */
    List<String> keys(Slice<?> slice);

    /** A slice's values, in the order of their keys. */
    <T> List<T> all(Slice<T> slice);

    <T> List<T> contributions(Point<T> point);

    <T> T policy(Policy<T> policy);

    Board board();

    /** The units that are known whole, in or out of play, by id. */
    default List<Unit> units() {
        return all(Unit.SLICE);
    }

    /** A unit that must be known. */
    default Unit unit(String id) {
        return get(Unit.SLICE, id).orElseThrow(() -> new IllegalArgumentException("No unit " + id + " is known"));
    }

    /** The units that belong to a force itself, and not to one under it. */
    default List<Unit> unitsOf(String forceId) {
        return board().unitsOf(forceId);
    }

    default Force force(String forceId) {
        return scenario().armies().force(forceId).orElseThrow();
    }

    /** The seat that does a seat's work: itself, unless it has left the game. */
    default Seat inCharge(Seat seat) {
        return get(Engine.HANDED_OVER, seat.id()).map(scenario()::seat).orElse(seat);
    }

    /** The seat that commands a force now. */
    default Seat commanderOf(String forceId) {
        return inCharge(scenario().commanderOf(forceId));
    }

    /** What is known of the enemy. The truth has units instead, and no contacts. */
    default List<Contact> contacts() {
        return all(Contact.SLICE);
    }
}
