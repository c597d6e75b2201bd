package vedette.options.concealment;

import java.util.List;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code conceal UNIT|all}: puts markers on units. */
final class ConcealVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        boolean all = words.take("all");
        List<Unit> units = all
                ? sitting.commanded().stream()
                        .filter(unit ->
                                unit.isOnMap() && objection(sitting, unit).isEmpty())
                        .toList()
                : List.of(words.unit());
        int wanted = units.stream().mapToInt(Markers::needed).sum();
        Optional<Refusal> objection = Concealment.outOfTurn(sitting)
                .or(() -> units.isEmpty()
                        ? Refusal.of(Concealment.ID, "No unit can take a marker now.")
                        : objection(sitting, units.get(0)))
                .or(() -> Markers.shortage(sitting, sitting.side(), wanted));
        String names = Names.listed(units.stream().map(Unit::name).toList());
        return Verdict.unless(
                objection,
                () -> Intent.allow(() -> Preview.of("Conceal " + names, Concealment.cost(sitting, wanted)), play -> {
                    units.forEach(unit -> Markers.set(play, unit, Markers.needed(unit)));
                    play.tell(
                            Audience.side(sitting.side()),
                            News.order(Concealment.ID, names + (units.size() == 1 ? " is" : " are") + " concealed.")
                                    .at(units.get(0).hex()));
                }));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return List.of(Offer.of(Offer.Kind.STANDING, "Conceal every unit that can be", Command.of("conceal", "all"))
                .under(Concealment.HEADING));
    }

    @Override
    public List<Offer> candidates(Sitting sitting, Unit unit) {
        return List.of(Offer.of(Offer.Kind.UNIT, unit.id(), "Conceal", Command.of("conceal", Words.naming(unit.id()))));
    }

    private static Optional<Refusal> objection(Sitting sitting, Unit unit) {
        if (!unit.isInPlay() || unit.arm().isStaff()) {
            return Refusal.of(Concealment.ID, "Markers go on brigades, guns and wagons that are in play.");
        }
        if (Markers.isConcealed(sitting, unit)) {
            return Refusal.of(Concealment.ID, unit.name() + " is already concealed.");
        }
        return Concealment.besideEnemy(sitting, unit.side(), unit.position().hexes());
    }
}
