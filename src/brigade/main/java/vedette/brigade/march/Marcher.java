package vedette.brigade.march;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import vedette.api.Fraction;
import vedette.api.army.Formation;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.FormationWords;
import vedette.brigade.movement.Journey;
import vedette.brigade.movement.Manoeuvre;
import vedette.brigade.movement.MovementPhase;
import vedette.brigade.movement.Pathfinder;
import vedette.brigade.movement.Route;
import vedette.brigade.movement.Strides;
import vedette.brigade.movement.Turning;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Follows one unit's standing march for one phase, by what its own seat knows. Rulebook: Marches. */
final class Marcher {
    /** A column goes no nearer than this to an identified enemy. */
    private static final int WARY_RANGE = 3;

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
        if (!isAtPost() && !meetsEnemy(known(), unit())) {
            makeReady();
        }
        boolean stuck = !isAtPost() && !meetsEnemy(known(), unit()) && advance(march.post(), impatient);
        if (!unit().isOnMap()) {
            return;
        }
        boolean met = !isAtPost() && meetsEnemy(known(), unit());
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
        boolean far = unit.hex().distanceTo(march.post()) > LONG_WAY && !isNear(known(), unit, LONG_WAY);
        if (unit.isOnMap()
                && unit.formation() != unit.arm().marching()
                && (!march.deploys() || far || unit.formation() == Formation.UNLIMBERED || isSaferInColumn(unit))) {
            manoeuvre(Strides.form(known(), unit, unit.arm().marching()));
        }
    }

    private boolean isSaferInColumn(Unit line) {
        Predicate<Unit> harmed = unit -> Bearings.towards(known(), line, march.post())
                .from(line.hex())
                .flatMap(leg -> Strides.step(known(), unit, leg.next()).allowed())
                .filter(stride -> !stride.hazards().isEmpty())
                .isPresent();
        return harmed.test(line)
                && !harmed.test(line.with(
                        line.position().at(line.hex()).formed(line.arm().marching())));
    }

    /** Moves towards a hex, and says whether the unit will never get nearer. */
    private boolean advance(Hex target, boolean impatient) {
        Situation known = known();
        Pathfinder finder = new Pathfinder(known, phase);
        Bearings bearings = Bearings.towards(known, unit(), target);
        if (bearings.from(unit().hex()).isEmpty()) {
            return true;
        }
        Route start = Route.start(known, unit());
        Route route = start;
        Optional<Hex> blocked = Optional.empty();
        while (blocked.isEmpty() && !route.isAt(target) && !meetsEnemy(known, route.unit())) {
            Hex next = route.unit().isOnMap()
                    ? bearings.from(route.unit().hex()).orElseThrow().next()
                    : route.unit().hex();
            Optional<Route> further = finder.step(route, next)
                    .allowed()
                    .filter(step -> step.last().orElseThrow().stride().isUnhindered());
            blocked = further.isPresent() ? Optional.empty() : Optional.of(next);
            route = further.orElse(route);
        }
        boolean obstacle = blocked.isPresent() && isObstacle(known, route.unit(), blocked.get());
        boolean behindComrade = obstacle && !march.deploys() && hasArrivedComrade(known, blocked.orElseThrow());
        if (obstacle && impatient && !behindComrade) {
            route = detour(finder, start, route, bearings);
        }
        if (route.last().isPresent()) {
            Journey.travel(play, phase, unit(), route.hexes(), Optional.empty());
            return behindComrade;
        }
        // A column too long to leave the road in one move closes up first.
        blocked.flatMap(next -> Strides.step(known, unit(), next).allowed())
                .filter(stride -> !stride.byRoad()
                        && stride.isUnhindered()
                        && start.spent().isZero())
                .filter(stride -> phase.barsPlace(known, stride.after()).isEmpty())
                .ifPresent(stride -> closeUp());
        return behindComrade || (obstacle && impatient && start.spent().isZero());
    }

    /** Whether the way is shut by something that is not about to move on. */
    private static boolean isObstacle(Situation known, Unit unit, Hex hex) {
        boolean shut = Strides.step(known, unit, hex)
                .allowed()
                .filter(Stride::isUnhindered)
                .isEmpty();
        return shut
                && unit.formation() != Formation.UNLIMBERED
                && known.board().standsAt(hex).stream()
                        .map(Stand::unit)
                        .noneMatch(other -> other.isTroops()
                                && !other.id().equals(unit.id())
                                && March.of(known, other).isPresent()
                                && Exertion.of(known, other).marched());
    }

    private boolean hasArrivedComrade(Situation known, Hex hex) {
        String force = unit().profile().force();
        return known.board().standsAt(hex).stream()
                .map(Stand::unit)
                .anyMatch(other -> other.isTroops()
                        && !other.id().equals(id)
                        && other.profile().force().equals(force)
                        && March.of(known, other).isEmpty());
    }

    private Route detour(Pathfinder finder, Route start, Route direct, Bearings bearings) {
        Situation known = known();
        Function<Route, Fraction> left =
                route -> bearings.from(route.unit().hex()).orElseThrow().left();
        return finder.reach(start).values().stream()
                .filter(route -> !route.isHazardous()
                        && bearings.from(route.unit().hex()).isPresent())
                .filter(route -> route.strides().stream().noneMatch(stride -> meetsEnemy(known, stride.before())))
                .min(Comparator.comparing(left).thenComparing(Route::spent))
                .filter(route -> !direct.unit().isOnMap() || left.apply(direct).exceeds(left.apply(route)))
                .orElse(direct);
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
        Facing facing = met ? Journey.naturalFacing(known(), unit()) : march.facing();
        take(Turning.to(unit(), facing).map(turned -> Stride.of(unit(), turned, List.of())))
                .ifPresent(route -> Journey.take(play, phase, route));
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

    private static boolean meetsEnemy(Situation known, Unit unit) {
        return unit.isOnMap()
                && !unit.arm().isStaff()
                && (Zones.touchEnemy(known, unit)
                        || (unit.formation() != Formation.LINE && isNear(known, unit, WARY_RANGE)));
    }

    private static boolean isNear(Situation known, Unit unit, int range) {
        return known.contacts().stream()
                .anyMatch(contact -> contact.hex().distanceTo(unit.hex()) <= range && contact.isIdentified());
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
