package vedette.client;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.command.Click;
import vedette.api.command.Command;
import vedette.api.command.Destination;
import vedette.api.command.Offer;
import vedette.api.fact.Face;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.view.Counter;
import vedette.api.view.SeatView;

/**
 * What a click on a hex means to a seat, in the window and on the page alike.
 *
 * @param unit the selected unit or contact, or empty
 * @param reach where that unit can go
 */
public record HexClick(SeatView view, BattleMap map, String unit, List<Destination> reach, Hex hex) {
    /** The counters in the hex, top first. */
    public List<Counter> stack() {
        return stack(view, hex);
    }

    public static List<Counter> stack(SeatView view, Hex hex) {
        List<Counter> stack = new ArrayList<>(view.counters());
        stack.removeIf(counter -> !counter.hex().equals(hex));
        Collections.reverse(stack);
        return stack;
    }

    /** Everything that the selected unit can do to the hex, a move included. */
    public List<Offer> orders() {
        Stream<Offer> move = reach.stream()
                .filter(destination -> destination.hex().equals(hex))
                .map(destination -> Offer.of(
                        Offer.Kind.UNIT, unit, "Move here (" + destination.cost() + " MP)", destination.command()));
        return Stream.concat(aimed().stream(), move).toList();
    }

    /** Whether a plain click selects a friend there, though the unit could join him. */
    public boolean selectsFriend() {
        return aimed().isEmpty() && stack().stream().anyMatch(HexClick::isOwn);
    }

    /** The command that the player seems to have in mind, to be put to the rules so that they can say why not. */
    public Optional<Command> question() {
        List<Counter> stack = stack();
        if (view.counters().stream().noneMatch(counter -> counter.id().equals(unit) && isOwn(counter))
                || stack.stream().anyMatch(HexClick::isOwn)) {
            return Optional.empty();
        }
        return view.prompt()
                .map(prompt -> (stack.isEmpty() ? Click.MOVE : prompt.click()).command(unit, map.label(hex)));
    }

    /**
     * What it selects: the counter that is pointed at, or the likeliest in the hex, or the one after that which is selected;
     * or nothing. A leader lies on top of his stack, but a first click there is meant for the troops.
     */
    public String selection(Optional<String> pointed) {
        List<String> actors = new OfferGroups(view).actors();
        List<String> ids = stack().stream()
                .sorted(Comparator.comparing((Counter counter) -> !actors.contains(counter.id()))
                        .thenComparing(HexClick::isStaff))
                .map(Counter::id)
                .toList();
        return stack().stream()
                .filter(counter -> !isStaff(counter))
                .map(Counter::id)
                .filter(id -> pointed.equals(Optional.of(id)) && !id.equals(unit))
                .findFirst()
                .orElse(ids.isEmpty() ? "" : ids.get((ids.indexOf(unit) + 1) % ids.size()));
    }

    private List<Offer> aimed() {
        return new OfferGroups(view)
                .aimed(unit).stream()
                        .filter(offer -> offer.target().equals(Optional.of(hex)))
                        .toList();
    }

    private static boolean isStaff(Counter counter) {
        return counter.arm().filter(Arm::isStaff).isPresent();
    }

    private static boolean isOwn(Counter counter) {
        return counter.face() != Face.ENEMY && counter.face() != Face.MARKER;
    }
}
