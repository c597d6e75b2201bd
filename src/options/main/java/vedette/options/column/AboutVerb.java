package vedette.options.column;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.Manoeuvre;
import vedette.brigade.movement.Strides;
import vedette.engine.piece.Position;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** {@code about UNIT}: a column's tail becomes its head, which takes its whole move. */
final class AboutVerb extends Manoeuvre {
    @Override
    protected Verdict<Stride> stride(Sitting sitting, Unit unit, Words words) {
        Position position = unit.position();
        if (position.tail().isEmpty()) {
            return Verdict.refuse(RoadColumn.ID, unit.name() + " is not strung out along a road.");
        }
        List<Hex> reversed = new ArrayList<>(position.hexes());
        Collections.reverse(reversed);
        Position after = position.alongRoad(reversed, position.perHex())
                .turned(Facing.towards(reversed.get(1), reversed.get(0)));
        return Strides.settle(
                sitting,
                Stride.of(
                        unit,
                        unit.with(after),
                        List.of(new Stride.Cost("turn about", Strides.allowance(sitting, unit)))));
    }

    @Override
    protected String deed(Stride stride) {
        return "turns about";
    }

    @Override
    protected List<Offer> candidates(Unit unit) {
        return List.of(Offer.of(Offer.Kind.UNIT, unit.id(), "Turn about", Command.of("about", unit.id())));
    }
}
