package vedette.options.suits;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.PassingFire;
import vedette.brigade.combat.StandingFire;
import vedette.brigade.combat.Volley;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Step;
import vedette.engine.rule.Task;
import vedette.options.shared.Regard;

/** All that follows a suit's moves: defensive fire, offensive fire and close combat. */
record SuitCombat(Suit suit) implements Task {
    /** Which of a unit's reasons to fire count. */
    private enum Reasons {
        BOUND,
        ALL
    }

    /** The movers' own fire, and their charges. */
    record Offensive(Suit suit, List<String> spent) implements Task {
        @Override
        public void run(Play play) {
            List<Seat> movers = suit.players(play.scenario());
            fire(play, movers, side -> true, Reasons.ALL, spent);
            AimVerb.forget(play);
            Charges.carryOut(play, movers);
        }
    }

    @Override
    public void run(Play play) {
        List<Seat> movers = suit.players(play.scenario());
        List<String> moved = movers.stream().map(Seat::side).toList();
        Brigade.announce(play, SuitDraw.MOVED, moved);
        // A target that is only driven into sight by the fire that follows has brought no slip to read.
        List<Seat> facing = movers.stream()
                .filter(seat -> play.policy(SuitDraw.FIRES_AT_SECOND_SITTING)
                        && new SuitFire(seat.id(), List.of()).isNeeded(play))
                .toList();
        PassingFire.beforeFirePhase(play, unit -> !moved.contains(unit.side()));
        fire(
                play,
                play.scenario().seats().stream()
                        .filter(seat -> !movers.contains(seat))
                        .toList(),
                moved::contains,
                Reasons.ALL,
                List.of());
        if (!play.policy(SuitDraw.FIRES_AT_SECOND_SITTING)) {
            new Offensive(suit, List.of()).run(play);
            return;
        }
        // Men who are bound to fire do not wait for the word.
        List<String> spent = fire(play, movers, side -> true, Reasons.BOUND, List.of());
        Stream<Step> sittings = facing.stream()
                .map(seat -> new SuitFire(seat.id(), spent))
                .filter(sitting -> sitting.isNeeded(play))
                .map(Step.class::cast);
        play.then(Stream.concat(sittings, Stream.of(new Offensive(suit, spent))).toArray(Step[]::new));
    }

    /** A hex fires once in a step, even if friends share it. It gives the batteries that have fired. */
    private static List<String> fire(
            Play play, List<Seat> seats, Predicate<String> exposed, Reasons reasons, List<String> before) {
        Set<String> spent = new TreeSet<>(before);
        for (Seat seat : seats) {
            FirePlan plan = plan(
                    play.knownTo(seat.id()),
                    seat.side(),
                    exposed,
                    reasons,
                    (stand, hex) -> !spent.contains(Volley.battery(stand)));
            plan.shares().forEach(share -> spent.add(Volley.battery(share.part())));
            plan.carryOut(play, Set.of());
        }
        return List.copyOf(spent);
    }

    /** A unit fires first where it is bound to, then where it was told to, and otherwise by its standing fire. */
    private static FirePlan plan(
            Situation known, String own, Predicate<String> exposed, Reasons reasons, BiPredicate<Stand, Hex> fresh) {
        FirePlan plan = new FirePlan();
        BiPredicate<Stand, Hex> bound = at(known, exposed.and(side -> Regard.of(known, own, side) == Regard.BOUND));
        BiPredicate<Stand, Hex> standing = at(known, exposed.and(side -> Stance.opensFire(known, own, side)));
        for (Unit unit : known.units()) {
            boolean free = reasons == Reasons.ALL && !AimVerb.holds(known, unit);
            (free ? Stream.of(bound, AimVerb.ordered(known, unit)) : Stream.of(bound))
                    .map(fresh::and)
                    .filter(wanted -> unit.stands().stream()
                            .anyMatch(stand ->
                                    Aim.targets(known, stand).stream().anyMatch(hex -> wanted.test(stand, hex))))
                    .findFirst()
                    .ifPresentOrElse(
                            wanted -> plan.aimNearest(known, unit, wanted),
                            () -> StandingFire.aim(plan, known, free ? List.of(unit) : List.of(), fresh.and(standing)));
        }
        return plan;
    }

    /** The hexes in which fire would fall on one of some sides. */
    static BiPredicate<Stand, Hex> at(Situation known, Predicate<String> sides) {
        return (stand, hex) -> sides.test(
                Aim.inOrderOfExposure(known, stand.side(), hex).get(0).side());
    }
}
