package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/**
 * A unit's way so far in one command.
 *
 * @param unit as it stands at the end
 * @param spent the movement points used in this turn, those before this command included
 * @param stopped whether it can enter no further hex
 */
public record Route(Unit unit, Fraction spent, boolean stopped, Optional<Link> last) {
    /** The last stride, the route before it, and whether either does harm. */
    public record Link(Route earlier, Stride stride, boolean hazardous) {
        public Link(Route earlier, Stride stride) {
            this(earlier, stride, earlier.isHazardous() || !stride.hazards().isEmpty());
        }
    }

    public static Route start(Situation known, Unit unit) {
        Exertion exertion = Exertion.of(known, unit);
        return new Route(unit, exertion.spent(), exertion.stopped(), Optional.empty());
    }

    public List<Stride> strides() {
        List<Stride> strides = new ArrayList<>();
        for (Optional<Link> link = last;
                link.isPresent();
                link = link.get().earlier().last()) {
            strides.add(link.get().stride());
        }
        Collections.reverse(strides);
        return strides;
    }

    public List<Hex> hexes() {
        return strides().stream().map(stride -> stride.after().hex()).toList();
    }

    /** What this command costs. */
    public Fraction cost() {
        return strides().stream().map(Stride::cost).reduce(Fraction.ZERO, Fraction::plus);
    }

    /** Whether any of its strides does the unit harm. */
    public boolean isHazardous() {
        return last.isPresent() && last.get().hazardous();
    }

    public boolean isAt(Hex hex) {
        return unit.isOnMap() && unit.hex().equals(hex);
    }
}
