package vedette.options.fatigue;

import java.util.List;
import vedette.api.army.Force;
import vedette.api.army.Formation;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.brigade.march.March;
import vedette.brigade.march.MarchChapter;
import vedette.brigade.march.Marches;
import vedette.brigade.movement.MovementPhase;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code rest FORCE}: its brigades end their marches and form line where they stand, as soon as they may move. */
final class RestVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Force force = words.force();
        return MarchChapter.orderable(sitting, force).then(units -> {
            List<Unit> brigades = units.stream()
                    .filter(unit -> unit.isTroops() && unit.arm().isBrigade())
                    .toList();
            if (brigades.isEmpty() || !brigades.stream().allMatch(Unit::isOnMap)) {
                return Verdict.refuse(Fatigue.ID, "Only a division whose brigades are on the map can rest.");
            }
            if (brigades.stream()
                    .allMatch(unit -> unit.formation() == Formation.LINE
                            && March.of(sitting, unit).isEmpty())) {
                return Verdict.refuse(
                        Fatigue.ID,
                        force.name() + " already rests in every turn in which it neither moves nor fights.");
            }
            return Intent.allow(
                    () -> Preview.of(
                            force.name() + " halts and forms line",
                            new Reason("It rests", "from its first whole turn in line")),
                    play -> order(play, sitting, force, units));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return sitting.commandedForces().stream()
                .map(force -> Offer.of(Offer.Kind.FORCE, force.id(), "Rest", Command.of("rest", force.id())))
                .toList();
    }

    private static void order(Play play, Sitting sitting, Force force, List<Unit> units) {
        for (Unit unit : units) {
            March.cancel(play, unit);
            if (unit.isTroops() && unit.arm().isBrigade() && unit.formation() != Formation.LINE) {
                March.give(play, unit, March.deployHere(unit));
            }
        }
        play.tell(Audience.side(force.side()), News.order(Fatigue.ID, force.name() + " is to rest."));
        sitting.asked(MovementPhase.class)
                .ifPresent(phase -> Marches.carryOut(
                        play, phase, unit -> unit.profile().force().equals(force.id())));
    }
}
