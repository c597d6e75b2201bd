package vedette.options.fatigue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.army.Formation;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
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

/**
 * {@code rest FORCE}: its brigades end their marches and form line where they stand, as soon as they may move. {@code
 * rest all} says so to every division, and {@code rest due} to those whose time is running out.
 */
final class RestVerb implements Verb {
    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        if (words.take("all")) {
            return several(sitting, sitting.commandedForces());
        }
        if (words.take("due")) {
            return several(
                    sitting,
                    Deadline.ofRestless(sitting).stream()
                            .filter(deadline -> deadline.isNear(sitting, sitting.clock()))
                            .map(Deadline::force)
                            .toList());
        }
        Force force = words.force();
        return Verdict.unless(objection(sitting, force), () -> resting(sitting, List.of(force)));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        List<Offer> offers = new ArrayList<>(List.of(
                Offer.of(Offer.Kind.GENERAL, "Rest those that are due", Command.of("rest", "due")),
                Offer.of(
                        sitting.isNight() ? Offer.Kind.GENERAL : Offer.Kind.STANDING,
                        "Rest every division",
                        Command.of("rest", "all"))));
        sitting.commandedForces()
                .forEach(force -> offers.add(
                        Offer.of(Offer.Kind.FORCE, force.id(), "Rest", Command.of("rest", Words.naming(force.id())))));
        return offers;
    }

    private static Verdict<Intent> several(Sitting sitting, List<Force> forces) {
        List<Force> able = forces.stream()
                .filter(force -> objection(sitting, force).isEmpty())
                .toList();
        return able.isEmpty()
                ? Verdict.refuse(Fatigue.ID, "No such division can be told to rest now.")
                : resting(sitting, able);
    }

    private static Optional<Refusal> objection(Sitting sitting, Force force) {
        List<Unit> brigades = Fatigue.brigades(sitting, force.id());
        return MarchChapter.orderable(sitting, force).refusal().or(() -> {
            if (brigades.isEmpty() || !brigades.stream().allMatch(Unit::isOnMap)) {
                return Refusal.of(Fatigue.ID, "Only a division whose brigades are on the map can rest.");
            }
            boolean resting = brigades.stream()
                    .allMatch(unit -> unit.formation() == Formation.LINE
                            && March.of(sitting, unit).isEmpty());
            return resting
                    ? Refusal.of(
                            Fatigue.ID,
                            force.name() + " already rests in every turn in which it neither moves nor fights.")
                    : Optional.empty();
        });
    }

    private static Verdict<Intent> resting(Sitting sitting, List<Force> forces) {
        String names = Names.listed(forces.stream().map(Force::name).toList());
        boolean one = forces.size() == 1;
        return Intent.allow(
                () -> Preview.of(
                        names + (one ? " halts and forms line" : " halt and form line"),
                        new Reason("Rest counts", "from the first whole turn in line")),
                play -> {
                    List<Unit> units = forces.stream()
                            .flatMap(force -> MarchChapter.orderable(sitting, force).allowed().orElseThrow().stream())
                            .toList();
                    units.forEach(unit -> halt(play, unit));
                    play.tell(
                            Audience.side(sitting.side()),
                            News.order(Fatigue.ID, names + (one ? " is" : " are") + " to rest."));
                    Set<String> ids = units.stream().map(Unit::id).collect(Collectors.toSet());
                    sitting.asked(MovementPhase.class)
                            .ifPresent(phase -> Marches.carryOut(play, phase, unit -> ids.contains(unit.id())));
                });
    }

    private static void halt(Play play, Unit unit) {
        March.cancel(play, unit);
        if (unit.isTroops() && unit.arm().isBrigade() && unit.formation() != Formation.LINE) {
            March.give(play, unit, March.deployHere(unit));
        }
    }
}
