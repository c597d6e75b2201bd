package vedette.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vedette.api.army.MoraleRating;
import vedette.api.army.UnitProfile;
import vedette.api.command.Offer;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.view.SeatView;
import vedette.engine.data.Value;
import vedette.engine.journal.Effect;
import vedette.engine.journal.GameState;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Unit;

/** Changes one side's secrets in the truth and in its own knowledge, and leaves its enemy's knowledge alone. */
final class Forgery {
    final String side;
    private final TableGame game;
    final String enemy;
    private final SplittableRandom random;
    private GameState state;

    Forgery(TableGame game, String side, String enemy, SplittableRandom random) {
        this.game = game;
        this.side = side;
        this.enemy = enemy;
        this.random = random;
        state = game.state();
    }

    static Unit reprofiled(Unit unit, String name, int strength, MoraleRating rating) {
        UnitProfile was = unit.profile();
        UnitProfile profile = new UnitProfile(
                was.id(),
                name,
                was.side(),
                was.force(),
                was.arm(),
                strength,
                rating,
                was.wreckedAt(),
                was.stars(),
                was.ratings(),
                was.traits());
        return new Unit(profile, unit.seat(), unit.decoy(), unit.presence(), unit.position(), unit.condition());
    }

    Optional<Unit> anyUnit(Predicate<Unit> wanted) {
        List<Unit> units = game.truth().units().stream()
                .filter(unit -> unit.isOnMap() && unit.side().equals(side) && wanted.test(unit))
                .toList();
        return units.isEmpty() ? Optional.empty() : Optional.of(units.get(random.nextInt(units.size())));
    }

    /** A unit that is absent from the enemy's map, of a side that he knows to have others. */
    Optional<Unit> anyHidden() {
        return anyUnit(unit -> unit.isTroops() && !game.isHidden(unit))
                .flatMap(known -> anyUnit(unit -> unit.isTroops() && game.isHidden(unit)));
    }

    /** Gives a new value to one of the side's units that has one in a slice. */
    Optional<Forgery> restate(String slice, Value value) {
        return anyUnit(unit -> state.truth().cell(slice, unit.id()).isPresent())
                .map(unit -> put(slice, unit.id(), value));
    }

    /** Everyone knows that a side has a brigade, so its only one cannot be a dummy. */
    boolean hasOtherBrigades(Unit unit) {
        return game.truth().units().stream()
                .anyMatch(other -> other.side().equals(side)
                        && other.isTroops()
                        && other.arm().isBrigade()
                        && !other.equals(unit));
    }

    boolean isUnknownMarker(Unit unit) {
        return isMarker(unit, contact -> contact.notes().isEmpty());
    }

    boolean isUnnamedMarker(Unit unit) {
        return isMarker(
                unit,
                contact -> contact.notes().stream().allMatch(note -> note.name().isEmpty()));
    }

    boolean isUnseen(List<Hex> hexes) {
        return game.referee.situation(state, enemy).contacts().stream()
                .noneMatch(contact -> contact.tail() && hexes.contains(contact.hex()));
    }

    Forgery put(Unit unit) {
        return put(Unit.SLICE.id(), unit.id(), Unit.SLICE.codec().write(unit));
    }

    Forgery put(String slice, String key, Value value) {
        return put(List.of(Seat.UMPIRE, side), slice, key, value);
    }

    Forgery putInTruth(String slice, String key, Value value) {
        return put(List.of(Seat.UMPIRE), slice, key, value);
    }

    /** Changes one field of a stored record, if the game has it. */
    Optional<Forgery> change(String slice, String key, String field, UnaryOperator<Value> change) {
        return state.truth()
                .cell(slice, key)
                .map(cell -> new TreeMap<>(cell.plain().as(Value.Fields.class).fields()))
                .filter(fields -> fields.computeIfPresent(field, (name, value) -> change.apply(value)) != null)
                .map(fields -> put(slice, key, new Value.Fields(fields)));
    }

    /** Wipes what the side has learnt of its enemy's markers, if it has learnt anything. */
    Optional<Forgery> forgetNotes() {
        List<Contact> noted = game.referee.situation(state, side).contacts().stream()
                .filter(contact -> !contact.notes().isEmpty())
                .toList();
        for (Contact was : noted) {
            Contact blank = new Contact(was.handle(), was.side(), was.hex(), was.shown(), List.of(), false, was.tail());
            put(
                    List.of(side),
                    Contact.SLICE.id(),
                    was.handle(),
                    Contact.SLICE.codec().write(blank));
        }
        return Optional.of(this).filter(forgery -> !noted.isEmpty());
    }

    /** Has the side give one of the commands that it is offered, if it is asked. Its enemy must hear nothing of it. */
    Optional<Forgery> command(String verb) {
        TableGame copy = game.withState(state);
        List<Offer> offers = Stream.concat(
                        copy.seat(side).view().prompt().stream().flatMap(prompt -> prompt.offers().stream()),
                        copy.seat(side).view().asides().stream())
                .filter(offer -> offer.command().verb().equals(verb))
                .toList();
        if (offers.isEmpty()) {
            return Optional.empty();
        }
        Offer offer = offers.get(random.nextInt(offers.size()));
        List<Hex> hexes = game.truth().map().hexes();
        SeatView before = copy.seat(enemy).view();
        if (copy.play(
                        side,
                        offer.needsHex()
                                ? offer.command()
                                        .and(hexes.get(random.nextInt(hexes.size()))
                                                .toString())
                                : offer.command())
                .isPresent()) {
            return Optional.empty();
        }
        assertThat(copy.seat(enemy).view())
                .as("the view of %s after %s", enemy, offer.command())
                .isEqualTo(before);
        state = copy.state();
        return Optional.of(this);
    }

    /** Gives new values to a slice that is kept by side, for every side but the enemy, if the game has that slice. */
    Optional<Forgery> redeal(String slice, BiFunction<Value, SplittableRandom, Value> change) {
        List<String> others = state.truth().keys(slice).stream()
                .filter(key -> !key.equals(enemy))
                .toList();
        for (String other : others) {
            put(
                    List.of(Seat.UMPIRE, other),
                    slice,
                    other,
                    change.apply(state.truth().cell(slice, other).orElseThrow().plain(), random));
        }
        return Optional.of(this).filter(forgery -> !others.isEmpty());
    }

    Secret.Twin until(Predicate<Round> isFoundOut) {
        return new Secret.Twin(state, isFoundOut);
    }

    private Forgery put(List<String> holders, String slice, String key, Value value) {
        state = state.after(List.of(new Effect(holders, slice, key, Optional.of(value))));
        return this;
    }

    private boolean isMarker(Unit unit, Predicate<Contact> wanted) {
        return game.isCovered(unit)
                && !game.isHidden(unit)
                && game.referee.situation(state, enemy).contacts().stream()
                        .filter(contact -> contact.hex().equals(unit.hex()) && contact.isMarker())
                        .allMatch(wanted);
    }
}
