package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Stride;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Position;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Works out single steps and changes of formation, with every rule's say in them. Rulebook: Movement. */
public final class Strides {
    private static final String RULE = "movement";

    private Strides() {}

    /** A unit's movement points for a whole turn. */
    public static Fraction allowance(Situation situation, Unit unit) {
        Fraction points = situation
                .policy(GroundCosts.POLICY)
                .allowance(Mover.of(unit))
                .plus(Fraction.of(Adjustment.sum(Adjustment.gather(situation, Brigade.ALLOWANCE, unit))));
        return (unit.morale().atLeastAsBadAs(MoraleState.DISORGANIZED) ? points.times(Fraction.HALF) : points)
                .max(Fraction.ONE);
    }

    /** Why a rule lets a unit do nothing at all, if one does. */
    public static Optional<Refusal> inaction(Situation situation, Unit unit) {
        for (BiFunction<Situation, Unit, Optional<Refusal>> rule : situation.contributions(Brigade.INACTION)) {
            Optional<Refusal> reason = rule.apply(situation, unit);
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }

    /** The hexes that a unit could step to next: its neighbours, or the entry hex of a reinforcement. */
    public static List<Hex> exits(Situation situation, Unit unit) {
        if (unit.isOnMap()) {
            return situation.map().neighbours(unit.hex());
        }
        return unit.isInPlay() ? List.of(unit.hex()) : List.of();
    }

    /** A step into one of the {@link #exits}. An extended line keeps its shape, and pays for its worst hex. */
    public static Verdict<Stride> step(Situation situation, Unit unit, Hex to) {
        if (unit.formation() == Formation.UNLIMBERED) {
            return Verdict.refuse(RULE, "Unlimbered guns do not move: limber " + unit.name() + " first.");
        }
        GroundCosts ground = situation.policy(GroundCosts.POLICY);
        Verdict<Stride> stride = unit.position().isExtended()
                ? lineStep(situation, unit, to)
                : through(
                        situation,
                        unit,
                        to,
                        unit.isOnMap()
                                ? ground.passage(Mover.of(unit), unit.hex(), to)
                                : ground.entry(Mover.of(unit), to));
        return stride.then(priced -> settle(situation, priced));
    }

    /** A change of formation, into one hex. */
    public static Verdict<Stride> form(Situation situation, Unit unit, Formation formation) {
        Optional<Fraction> cost = situation.policy(GroundCosts.POLICY).formationChange(Mover.of(unit));
        if (formation == unit.formation()
                || cost.isEmpty()
                || (formation != unit.arm().marching()
                        && formation != unit.arm().deployed())) {
            return Verdict.refuse(
                    RULE,
                    unit.name() + " cannot change from " + Names.words(unit.formation()) + " to "
                            + Names.words(formation) + ".");
        }
        Unit after = unit.with(unit.position().at(unit.hex()).formed(formation));
        return settle(situation, Stride.of(unit, after, List.of(new Stride.Cost("change formation", cost.get()))));
    }

    /** Gives each rule its say in a stride. */
    public static Verdict<Stride> ruled(Situation situation, Stride stride) {
        Verdict<Stride> verdict = Verdict.allow(stride);
        for (BiFunction<Situation, Stride, Verdict<Stride>> rule : situation.contributions(Brigade.STRIDES)) {
            verdict = verdict.then(soFar -> rule.apply(situation, soFar));
        }
        return verdict;
    }

    /** Gives each rule its say in a stride, then checks the hexes that it fills. */
    public static Verdict<Stride> settle(Situation situation, Stride stride) {
        return ruled(situation, stride)
                .then(settled -> Verdict.unless(
                        occupied(situation, settled)
                                .or(() -> Stacking.objection(situation, settled.before(), settled.after())),
                        () -> Verdict.allow(settled)));
    }

    private static Verdict<Stride> through(Situation situation, Unit unit, Hex to, GroundCosts.Passage passage) {
        Position moved = unit.position().at(to);
        // Troops on the march face the way that they are going; a line keeps its front.
        boolean turns = unit.isOnMap()
                && unit.formation() != Formation.LINE
                && !moved.facing().covers(unit.hex(), to);
        Unit after = unit.with(Presence.ON_MAP).with(turns ? moved.turned(Facing.towards(unit.hex(), to)) : moved);
        Optional<Refusal> keptToRoad =
                unit.arm() == Arm.TRAIN && (unit.isOnMap() || passage.road().isPresent())
                        ? situation.policy(Brigade.TRAIN_OFF_ROAD).against(situation, unit, to)
                        : Optional.empty();
        Optional<Stride.Cost> road = keptToRoad.isPresent() ? passage.road() : passage.usefulRoad();
        Optional<Refusal> denied = road.flatMap(cost -> situation.contributions(Brigade.ROAD_VETOES).stream()
                .flatMap(veto -> veto.against(situation, unit, to).stream())
                .findFirst());
        if (road.isPresent() && denied.isEmpty()) {
            return Verdict.allow(Stride.of(unit, after, List.of(road.get())).alongRoad());
        }
        if (keptToRoad.isPresent()) {
            return new Verdict.Refused<>(denied.orElse(keptToRoad.get()));
        }
        return passage.across()
                .map(costs -> Stride.of(unit, after, costs))
                .map(stride -> denied.map(stride::deniedRoad).orElse(stride));
    }

    private static Verdict<Stride> lineStep(Situation situation, Unit unit, Hex to) {
        List<Hex> line = new ArrayList<>();
        GroundCosts.Passage worst = situation.policy(GroundCosts.POLICY).passage(Mover.LINE, unit.hex(), to);
        for (Hex from : unit.position().hexes()) {
            Hex next = from.shifted(to.q() - unit.hex().q(), to.r() - unit.hex().r());

            GroundCosts.Passage passage = situation.policy(GroundCosts.POLICY).passage(Mover.LINE, from, next);
            if (passage.acrossCost().isEmpty()) {
                return new Verdict.Refused<>(passage.across().refusal().orElseThrow());
            }
            worst = worst.acrossCost()
                            .filter(passage.acrossCost().get()::exceeds)
                            .isPresent()
                    ? passage
                    : worst;
            line.add(next);
        }
        return worst.across()
                .map(costs -> Stride.of(unit, unit.with(unit.position().inLine(line)), costs));
    }

    private static Optional<Refusal> occupied(Situation situation, Stride stride) {
        Unit unit = stride.after();
        if (FreeLeaders.include(situation, unit)) {
            return Optional.empty();
        }
        for (Hex hex : Zones.front(unit)) {
            List<Piece> enemies = situation.board().enemiesAt(unit.side(), hex);
            if (!enemies.isEmpty()) {
                return Refusal.of(
                        RULE,
                        situation.map().label(hex) + " is held by "
                                + enemies.get(0).label() + ". Only close combat enters an enemy's hex.");
            }
        }
        if (unit.arm().isSupply()
                && stride.entersHex()
                && touchesEnemyTroops(situation, unit)
                && !touchesEnemyTroops(situation, stride.before())) {
            return Refusal.of(RULE, "Wagons do not drive up to the enemy.");
        }
        boolean exposed = unit.arm().isStaff()
                && Zones.touchEnemy(situation, unit)
                && situation.board().standsAt(unit.hex()).stream().noneMatch(Stand::isTroops);
        return exposed ? Refusal.of("leaders", "A leader cannot ride next to the enemy alone.") : Optional.empty();
    }

    private static boolean touchesEnemyTroops(Situation situation, Unit unit) {
        return unit.isOnMap()
                && situation.board().enemiesTouching(unit.side(), unit.hex()).stream()
                        .anyMatch(Piece::isTroops);
    }
}
