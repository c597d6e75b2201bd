package vedette.engine.rule;

import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Command;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.Place;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.engine.piece.Unit;

/** The words of a command, read from left to right. Each method throws {@link BadInput} if it finds something else. */
public final class Words {
    private static final int LONGEST_PLACE_NAME = 6;

    private static final Set<String> IN_PLACE_OF_AN_ID = Set.of("all", "cancel", "due", "dummy", "nobody");

    private final Situation known;
    private final String seat;
    private final Command command;
    private int next;

    public Words(Sitting sitting, Command command) {
        this(sitting, sitting.seat().id(), command);
    }

    /** The words of a seat that is not being asked. The umpire's may name any unit or force. */
    public Words(Situation known, String seat, Command command) {
        this.known = known;
        this.seat = seat;
        this.command = command;
    }

    /** An id as a command must spell it: a unit called {@code all} is {@code 'all'}, and not every unit. */
    public static String naming(String id) {
        return IN_PLACE_OF_AN_ID.contains(id.toLowerCase(Locale.ROOT)) ? "'" + id + "'" : id;
    }

    public boolean hasMore() {
        return next < command.words().size();
    }

    /** Takes the next word if it is this keyword. */
    public boolean take(String keyword) {
        boolean found = hasMore() && command.words().get(next).equalsIgnoreCase(keyword);
        next += found ? 1 : 0;
        return found;
    }

    /** Takes the next word as whatever a reader makes of it. */
    public <T> T next(String expected, Function<String, Optional<T>> reader) {
        Optional<T> value = hasMore() ? reader.apply(command.words().get(next)) : Optional.empty();
        T read = value.orElseThrow(() -> problem(expected));
        next++;
        return read;
    }

    /** One of the seat's own units, by id or by name. The error is the same for an enemy's as for nobody's. */
    public Unit unit() {
        return next("one of your units", this::findUnit);
    }

    public Side side() {
        List<Side> sides = known.scenario().sides();
        return next(
                "one of " + sides.stream().map(Side::id).collect(Collectors.joining(", ")),
                word -> Names.find(word, sides, Side::id, Side::id));
    }

    /** All the words that are left, as one text, which must not be blank. */
    public String rest(String expected) {
        String text = String.join(
                        " ", command.words().subList(next, command.words().size()))
                .strip();
        if (text.isEmpty()) {
            throw problem(expected);
        }
        next = command.words().size();
        return text;
    }

    /** One of the seat's own forces, by id or by name. */
    public Force force() {
        return force(this::commands);
    }

    /** The same, but it may be a force that another player of the seat's side commands. */
    public Force forceOfSide() {
        String side = known.scenario().seat(seat).side();
        return force(force -> force.side().equals(side));
    }

    private Force force(Predicate<Force> allowed) {
        List<Force> forces = known.scenario().armies().forces();
        return next(
                "one of your divisions or corps",
                word -> known.scenario()
                        .armies()
                        .force(word)
                        .filter(allowed)
                        .or(() ->
                                Names.find(word, forces.stream().filter(allowed).toList(), Force::id, Force::name)));
    }

    /** A hex, by its label or by a place name, which needs no quotes. */
    public Hex hex() {
        List<String> words = command.words();
        if (hasMore() && known.map().grid().parse(words.get(next)).isEmpty()) {
            for (int end = Math.min(words.size(), next + LONGEST_PLACE_NAME); end > next + 1; end--) {
                Optional<Hex> place = locate(String.join(" ", words.subList(next, end)));
                if (place.isPresent()) {
                    next = end;
                    return place.get();
                }
            }
        }
        return next("a hex or a place on the map", this::locate);
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (take(Names.id(constant))) {
                return constant;
            }
        }
        throw problem("one of "
                + Arrays.stream(type.getEnumConstants()).map(Names::id).collect(Collectors.joining(", ")));
    }

    public int number(int least, int most) {
        return next(
                "a number from " + least + " to " + most,
                word -> Optional.of(word)
                        .filter(digits -> digits.matches("\\d{1,6}"))
                        .map(Integer::parseInt)
                        .filter(number -> number >= least && number <= most));
    }

    /** A time of day, such as {@code 14:30}. */
    public LocalTime time() {
        return next(
                "a time such as 14:30",
                word -> Optional.of(word)
                        .filter(digits -> digits.matches("([01]?\\d|2[0-3]):[0-5]\\d"))
                        .map(digits -> LocalTime.parse(digits.length() == 4 ? "0" + digits : digits)));
    }

    /** Insists that nothing is left. */
    public void end() {
        if (hasMore()) {
            throw problem("nothing more");
        }
    }

    private BadInput problem(String expected) {
        String found = hasMore() ? "\"" + command.words().get(next) + "\"" : "the end of the command";
        return new BadInput(
                "In \"" + command + "\", word " + (next + 2) + ": expected " + expected + ", found " + found + ".");
    }

    private Optional<Unit> findUnit(String word) {
        Predicate<Unit> own = unit -> seat.equals(Seat.UMPIRE) || unit.seat().equals(seat);
        return known.get(Unit.SLICE, word).filter(own).or(() -> {
            List<Unit> named =
                    Names.matching(word, known.units().stream().filter(own).toList(), Unit::id, Unit::name);
            // A player gives no orders to a unit that is gone, but the umpire may be bringing it back.
            List<Unit> left = named.stream()
                    .filter(unit -> seat.equals(Seat.UMPIRE) || !unit.isGone())
                    .toList();
            if (left.size() > 1) {
                throw Names.ambiguous(word, left, Unit::id, Unit::name);
            }
            return (left.isEmpty() ? named : left).stream().findFirst();
        });
    }

    private Optional<Hex> locate(String text) {
        BattleMap map = known.map();
        List<Place> places = map.grid().parse(text).isPresent() ? List.of() : map.placesCalled(text);
        if (places.stream().map(Place::hex).distinct().count() > 1) {
            throw Names.ambiguous(text, places, place -> map.label(place.hex()), Place::name);
        }
        return map.locate(text);
    }

    private boolean commands(Force force) {
        return seat.equals(Seat.UMPIRE) || known.commanderOf(force.id()).id().equals(seat);
    }
}
