package vedette.brigade.march;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Force;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.sheet.LinePosts;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Mover;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.movement.Strides;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Intent;
import vedette.engine.rule.News;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Verb;
import vedette.engine.rule.Words;

/** {@code march FORCE column|line HEX} sends a force's own units to a place, and {@code line HEX to HEX} gives both flanks. {@code march on} follows all marches now. */
final class MarchVerb implements Verb {
    private enum Order {
        COLUMN,
        LINE
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        if (words.take("on")) {
            return marchOn(sitting);
        }
        Force force = words.force();
        Order order = words.constant(Order.class);
        Hex first = words.hex();
        List<Hex> front = order == Order.LINE && words.take("to")
                ? LinePlaces.between(sitting.map(), first, words.hex())
                : List.of(first);
        Hex goal = front.get(front.size() / 2);
        Optional<Refusal> veto = sitting.contributions(MarchChapter.VETOES).stream()
                .flatMap(rule -> rule.against(sitting, force, goal).stream())
                .findFirst();
        return Verdict.unless(veto, () -> MarchChapter.orderable(sitting, force))
                .then(units -> {
                    Map<String, March> marches =
                            order == Order.LINE ? LinePlaces.along(sitting, units, front) : new LinkedHashMap<>();
                    units.forEach(unit -> marches.putIfAbsent(unit.id(), March.inColumn(goal)));
                    String title = force.name()
                            + (order == Order.LINE ? " into line at " : " in column to ")
                            + sitting.map().describe(goal);
                    return Intent.allow(() -> preview(sitting, title, units, marches), play -> {
                        units.forEach(unit -> March.give(play, unit, Objects.requireNonNull(marches.get(unit.id()))));
                        play.tell(Audience.side(force.side()), News.order(March.RULE, title + "."));
                        sitting.asked(MovementPhase.class)
                                .ifPresent(
                                        phase -> Marches.carryOut(play, phase, unit -> marches.containsKey(unit.id())));
                    });
                });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        List<Offer> offers =
                new ArrayList<>(List.of(Offer.of(Offer.Kind.GENERAL, "March on", Command.of("march", "on"))));
        for (Force force : sitting.commandedForces()) {
            if (MarchChapter.orderable(sitting, force).allowed().isPresent()) {
                Command march = Command.of("march", force.id());
                offers.add(Offer.of(Offer.Kind.FORCE, force.id(), "March in column to…", march.and("column"))
                        .needingHex());
                offers.add(Offer.of(Offer.Kind.FORCE, force.id(), "Form line at…", march.and("line"))
                        .needingHex());
            }
        }
        return offers;
    }

    private static Verdict<Intent> marchOn(Sitting sitting) {
        Optional<MovementPhase> phase = sitting.asked(MovementPhase.class);
        List<Unit> ready = phase.map(moving -> Marches.ready(
                        sitting, moving, unit -> !Exertion.of(sitting, unit).moved()))
                .orElse(List.of());
        if (ready.isEmpty()) {
            return Verdict.refuse(March.RULE, "No unit with a standing march is waiting to move now.");
        }
        return Intent.allow(
                () -> Preview.of(
                        "Follow the standing marches now", new Reason("Units", Integer.toString(ready.size()))),
                play -> Marches.carryOut(play, phase.orElseThrow(), unit -> true));
    }

    private static Preview preview(Sitting sitting, String title, List<Unit> units, Map<String, March> marches) {
        Unit lead = units.stream()
                .min(Comparator.comparing(unit -> !unit.arm().isBrigade()))
                .orElseThrow();
        Hex goal = Objects.requireNonNull(marches.get(lead.id())).goal();
        Unit marching = lead.with(lead.position().formed(lead.arm().marching()));
        GoalDistances goalDistances = GoalDistances.towards(sitting, marching, goal);
        List<Preview.Waypoint> path = new ArrayList<>();
        Fraction spent = Fraction.ZERO;
        for (Optional<GoalDistances.Leg> next = goalDistances.from(lead.hex());
                next.isPresent() && !next.get().from().equals(goal);
                next = goalDistances.from(next.get().next())) {
            GoalDistances.Leg leg = next.get();
            GroundCosts.Passage passage =
                    sitting.policy(GroundCosts.POLICY).passage(Mover.of(marching), leg.from(), leg.next());
            spent = spent.plus(passage.cheapest().orElse(Fraction.ZERO));
            path.add(new Preview.Waypoint(leg.next(), spent));
        }
        int turns = (int) Math.max(
                1,
                Math.ceil(spent.approximate()
                        / Strides.allowance(sitting, marching).approximate()));
        List<Reason> reasons = List.of(
                new Reason("Distance", Names.counted(path.size(), "hex", "hexes")),
                new Reason("The head arrives in about", Names.counted(turns, "turn", "turns")),
                new Reason("It marches on until", "it arrives or meets the enemy"));
        Optional<Refusal> held = units.stream()
                .map(unit -> Pathfinder.forUnit(sitting, unit).refusal())
                .reduce((a, b) -> b.isEmpty() ? b : a)
                .orElseThrow();
        Preview preview = new Preview(
                title,
                reasons,
                path,
                List.of(),
                held.map(why -> "It starts when it may next move. " + why.reason()).stream()
                        .toList());
        return preview.about(new LinePosts(marches.entrySet().stream()
                .filter(march -> march.getValue().deploys())
                .map(march -> new LinePosts.Post(
                        march.getKey(),
                        march.getValue().post(),
                        march.getValue().facing()))
                .toList()));
    }
}
