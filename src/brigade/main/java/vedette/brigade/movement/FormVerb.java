package vedette.brigade.movement;

import java.util.List;
import vedette.api.Names;
import vedette.api.army.Formation;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Verdict;
import vedette.brigade.extension.Stride;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** {@code form UNIT FORMATION}: deploys a unit, or readies it to march. */
final class FormVerb extends Manoeuvre {
    @Override
    protected Verdict<Stride> stride(Sitting sitting, Unit unit, Words words) {
        return Strides.form(sitting, unit, words.constant(Formation.class));
    }

    @Override
    protected String deed(Stride stride) {
        return FormationWords.deed(stride.after());
    }

    @Override
    protected List<Offer> candidates(Unit unit) {
        Formation other = unit.formation() == unit.arm().marching()
                ? unit.arm().deployed()
                : unit.arm().marching();
        return List.of(Offer.of(
                Offer.Kind.UNIT,
                unit.id(),
                FormationWords.order(unit.arm(), other),
                Command.of("form", unit.id(), Names.id(other))));
    }
}
