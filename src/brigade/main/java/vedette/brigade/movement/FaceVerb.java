package vedette.brigade.movement;

import java.util.List;
import java.util.stream.Stream;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.brigade.extension.Stride;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** {@code face UNIT CORNER}: costs nothing, but counts as moving. */
final class FaceVerb extends Manoeuvre {
    @Override
    protected Verdict<Stride> stride(Sitting sitting, Unit unit, Words words) {
        return Turning.to(unit, words.constant(Facing.class)).map(turned -> Stride.of(unit, turned, List.of()));
    }

    @Override
    protected String deed(Stride stride) {
        return "faces " + stride.after().position().facing();
    }

    @Override
    protected List<Offer> candidates(Unit unit) {
        return unit.decoy() || !unit.arm().fights()
                ? List.of()
                : Stream.of(Facing.values())
                        .map(facing -> Offer.of(
                                        Offer.Kind.UNIT,
                                        unit.id(),
                                        facing.name(),
                                        Command.of("face", unit.id(), facing.name()))
                                .under("Face"))
                        .toList();
    }
}
