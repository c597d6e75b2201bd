package vedette.options.column;

import java.util.List;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.Manoeuvre;
import vedette.brigade.movement.Strides;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Position;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** {@code close-up UNIT}: draws in as much of a column's tail as it can pay for. Closed right up, it leaves the road free. */
final class CloseUpVerb extends Manoeuvre {
    static Verdict<Stride> asFarAsPossible(Situation known, Unit unit) {
        Position position = unit.position();
        if (!position.isRoadColumn()) {
            return Verdict.refuse(RoadColumn.ID, unit.name() + " is not a column on a road.");
        }
        Fraction left =
                Strides.allowance(known, unit).minus(Exertion.of(known, unit).spent());
        int hexes = position.tail().size();
        while (hexes > 1 && RoadColumn.closingCost(known, unit, hexes).exceeds(left)) {
            hexes--;
        }
        List<Hex> rest = position.hexes().subList(0, position.hexes().size() - hexes);
        Position after = rest.size() == 1 ? position.at(unit.hex()) : position.alongRoad(rest, position.perHex());
        return Strides.settle(known, Stride.of(unit, unit.with(after), List.of()));
    }

    @Override
    protected Verdict<Stride> stride(Sitting sitting, Unit unit, Words words) {
        return asFarAsPossible(sitting, unit);
    }

    @Override
    protected String deed(Stride stride) {
        return stride.after().position().isRoadColumn()
                ? "closes up part of its column"
                : "closes up, and clears the road";
    }

    @Override
    protected List<Offer> candidates(Unit unit) {
        return List.of(Offer.of(Offer.Kind.UNIT, unit.id(), "Close up", Command.of("close-up", unit.id())));
    }
}
