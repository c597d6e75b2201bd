package vedette.brigade.movement;

import java.util.List;
import vedette.api.Fraction;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.brigade.extension.Stride;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** {@code contract UNIT}: draws an extended line into the unit's own hex. */
final class ContractVerb extends Manoeuvre {
    @Override
    protected Verdict<Stride> stride(Sitting sitting, Unit unit, Words words) {
        if (!unit.position().isExtended()) {
            return Verdict.refuse("units", unit.name() + " is not in an extended line.");
        }
        Unit after = unit.with(unit.position().at(unit.hex()));
        return Strides.settle(sitting, Stride.of(unit, after, List.of(new Stride.Cost("contract", Fraction.ONE))));
    }

    @Override
    protected String deed(Stride stride) {
        return "contracts its line";
    }

    @Override
    protected List<Offer> candidates(Unit unit) {
        return List.of(Offer.of(Offer.Kind.UNIT, unit.id(), "Contract", Command.of("contract", unit.id())));
    }
}
