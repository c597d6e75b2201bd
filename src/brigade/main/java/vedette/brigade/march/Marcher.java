package vedette.brigade.march;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import vedette.api.army.Formation;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.FormationWords;
import vedette.brigade.movement.Manoeuvre;
import vedette.brigade.movement.MoveExecution;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.movement.Route;
import vedette.brigade.movement.Strides;
import vedette.brigade.movement.Turning;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Follows one unit's standing march for one phase, by what its own seat knows. Rulebook: Marches. */
final class Marcher {
    /** A line with further than this to go, and no enemy as near, forms column for the road. */
    private static final int LONG_WAY = 6;

    private final Play play;
    private final MovementPhase phase;
    private final String id;
    private final March march;

    Marcher(Play play, MovementPhase phase, Unit unit, March march) {
        this.play = play;
        this.phase = phase;
        this.id = unit.id();
        this.march = march;
    }

    /** Goes as far as the phase allows. An impatient unit goes round whatever stands still in its way. */
    void go(boolean impatient) {
        if (unit().arm().isStaff()) {
            follow();
            return;
        }
        if (!isAtPost() && !meetsEnemy() && isHeldBack()) {
            return;
        }
        if (!isAtPost() && !meetsEnemy()) {
            makeReady();
        }
        boolean stuck = !isAtPost() && !meetsEnemy() && advance(march.post(), impatient);
        if (!unit().isOnMap() || March.of(play, unit()).isEmpty()) {
            return;
        }
        boolean met = !isAtPost() && meetsEnemy();
        if ((isAtPost() || met || stuck) && (!march.deploys() || deploy(met))) {
            March.cancel(play, unit());
            if (met || stuck) {
                String why = met
                        ? "It has met the enemy."
                        : "It can get no nearer to " + play.map().describe(march.post()) + ".";
                play.tell(
                        Audience.side(unit().side()),
                        News.order(March.RULE, unit().name() + " ends its march.")
                                .because(why)
                                .at(unit().hex()));
            }
        }
    }

    /** A leader keeps with the foremost unit of his own force, if it has any. */
    private void follow() {
        List<Unit> troops = known().unitsOf(unit().profile().force()).stream()
                .filter(other -> other.isInPlay() && other.isTroops())
                .toList();
        Optional<Unit> foremost = troops.stream()
                .filter(Unit::isOnMap)
                .min(Comparator.comparing((Unit other) -> !other.arm().isBrigade())
                        .thenComparing(other -> other.hex().distanceTo(march.goal())));
        Hex target =
                foremost.filter(other -> other.arm().isBrigade()).map(Unit::hex).orElse(march.post());
        boolean arrived = (unit().isOnMap() && unit().hex().equals(target))
                || advance(target, true)
                || unit().hex().equals(target);
        if (arrived
                && troops.stream()
                        .noneMatch(other -> other.arm().isBrigade()
                                && March.of(known(), other).isPresent())) {
            March.cancel(play, unit());
        }
    }

    private void makeReady() {
        Unit unit = unit();
        boolean far = unit.hex().distanceTo(march.post()) > LONG_WAY && !MarchPlanner.isNear(known(), unit, LONG_WAY);
        if (unit.isOnMap()
                && unit.formation() != unit.arm().marching()
                && (!march.deploys()
                        || far
                        || unit.formation() == Formation.UNLIMBERED
                        || new MarchPlanner(known(), phase, unit, march).isSaferInColumn(march.post()))) {
            manoeuvre(Strides.form(known(), unit, unit.arm().marching()));
        }
    }

    /** Guns stay in action until their brigades have got ahead of them. */
    private boolean isHeldBack() {
        Unit unit = unit();
        HaltingPlaces places = new HaltingPlaces(known(), unit, march);
        return unit.formation() == Formation.UNLIMBERED
                && HaltingPlaces.applyTo(unit, march)
                && GoalDistances.towards(known(), unit, march.post())
                        .from(unit.hex())
                        .filter(leg -> !places.allow(leg.next()))
                        .isPresent()
                && places.mayOpen();
    }

    /** Moves towards a hex, and says whether the unit will never get nearer. */
    private boolean advance(Hex target, boolean impatient) {
        MarchPlanner.Way way =
                new MarchPlanner(known(), phase, unit(), march).towards(target, impatient, !march.deploys());
        if (!way.hexes().isEmpty()) {
            MoveExecution.travel(play, phase, unit(), way.hexes(), Optional.empty());
        } else if (way.closesUp()) {
            closeUp();
        }
        return way.last();
    }

    /** Deploys as far as the unit's movement allows, and says whether there is no more to be done. */
    private boolean deploy(boolean met) {
        Unit unit = unit();
        if (unit.formation() != unit.arm().deployed()) {
            Verdict<Stride> change = Strides.form(known(), unit, unit.arm().deployed());
            if (change.refusal().isPresent()) {
                return true;
            }
            if (!manoeuvre(change)) {
                closeUp();
                return false;
            }
        }
        Facing facing = met ? Turning.toTheEnemy(known(), unit()) : march.facing();
        take(Turning.to(unit(), facing).map(turned -> Stride.of(unit(), turned, List.of())))
                .ifPresent(route -> MoveExecution.take(play, phase, route));
        return true;
    }

    private void closeUp() {
        known().contributions(MarchChapter.CLOSING_UP)
                .forEach(closer -> closer.apply(known(), unit())
                        .allowed()
                        .flatMap(stride -> take(Verdict.allow(stride)))
                        .ifPresent(route -> Manoeuvre.carryOut(play, phase, route, unit().name() + " closes up")));
    }

    private boolean manoeuvre(Verdict<Stride> stride) {
        Optional<Route> route = take(stride);
        route.ifPresent(taken ->
                Manoeuvre.carryOut(play, phase, taken, taken.unit().name() + " " + FormationWords.deed(taken.unit())));
        return route.isPresent();
    }

    private Optional<Route> take(Verdict<Stride> stride) {
        Pathfinder finder = new Pathfinder(known(), phase);
        return Verdict.unless(finder.bars(unit()), () -> stride)
                .then(planned -> finder.take(Route.start(known(), unit()), planned))
                .allowed();
    }

    private boolean meetsEnemy() {
        return MarchPlanner.meetsEnemy(known(), unit());
    }

    private boolean isAtPost() {
        return unit().isOnMap() && unit().hex().equals(march.post());
    }

    private Unit unit() {
        return play.unit(id);
    }

    private Situation known() {
        return play.knownTo(phase.seat());
    }
}
