package vedette.brigade.combat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.command.Dispatch;
import vedette.api.command.Preview;
import vedette.api.command.Reason;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.fact.RuleFact;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.sheet.ChargeOdds;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Hazard;
import vedette.brigade.extension.Loss;
import vedette.brigade.extension.Stride;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.morale.Casualties;
import vedette.brigade.morale.Morale;
import vedette.brigade.morale.MoraleOdds;
import vedette.brigade.morale.MoraleResult;
import vedette.brigade.morale.Retreat;
import vedette.brigade.movement.GroundCosts;
import vedette.brigade.movement.MoveExecution;
import vedette.brigade.movement.Mover;
import vedette.brigade.movement.Placement;
import vedette.brigade.movement.Stacking;
import vedette.brigade.movement.Strides;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Truth;

/** A brigade's fight for a neighbouring hex. Rulebook: Close combat. */
public final class CloseCombat {
    public static final Point<Veto> VETOES = new Point<>("closing-vetoes");

    public static final Policy<Onset> ONSET = new Policy<>("onset");

    /** Reactions to a brigade that closes with the enemy. */
    public static final Point<BiConsumer<Play, Unit>> CLOSED = new Point<>("closed");

    /** Reactions to a defender who has lost his hex, once he has fallen back. */
    public static final Point<BiConsumer<Play, Dislodged>> DISLODGED = new Point<>("dislodged");

    private static final String RULE = "close-combat";

    private static final int WINS_SECOND_DIE_ON = 4;

    /** A unit that has been driven out by a side. */
    public record Dislodged(String unit, String by) {}

    /** A reason that a brigade may not close on a hex. */
    @FunctionalInterface
    public interface Veto {
        Optional<Refusal> against(Situation known, Unit unit, Hex target);
    }

    /** What follows from a charge that has been paid for. In the base game it is fought at once. */
    @FunctionalInterface
    public interface Onset {
        void begin(Play play, Unit unit, Hex target);

        /** What the player should know before he orders it. */
        default String caution() {
            return "It ends this unit's move, and cannot be undone.";
        }
    }

    private CloseCombat() {}

    /** A whole close combat, from the first fire to the advance. */
    public static void fight(Play play, Unit attacker, Hex target) {
        FireResolution.engage(play, attacker);
        FireResolution.engageHex(play, attacker.side(), target);
        exchangeFire(play, attacker, target);
        decide(play, attacker.id(), target);
    }

    /** What the ground costs a brigade that closes, or why it may not close. */
    public static Verdict<List<Stride.Cost>> approach(Situation known, Unit unit, Hex target) {
        if (!unit.isOnMap()
                || !unit.isTroops()
                || !unit.arm().isBrigade()
                || !unit.position().tail().isEmpty()) {
            return Verdict.refuse(RULE, "Only a brigade that is not strung out along a road can close.");
        }
        if (unit.formation() == Formation.COLUMN) {
            return Verdict.refuse(RULE, "A column cannot charge: form " + unit.name() + " in line first.");
        }
        if (unit.morale().atLeastAsBadAs(MoraleState.SHAKEN)) {
            return Verdict.refuse(
                    RULE, unit.name() + " is " + Names.words(unit.morale()) + ", and cannot start close combat.");
        }
        Optional<Hex> from = beside(unit, target);
        if (from.isEmpty() || known.board().enemiesAt(unit.side(), target).isEmpty()) {
            return Verdict.refuse(
                    RULE, "There is no enemy at " + known.map().label(target) + " next to " + unit.name() + ".");
        }
        return Verdict.unless(
                known.contributions(VETOES).stream()
                        .flatMap(veto -> veto.against(known, unit, target).stream())
                        .findFirst(),
                () -> known.policy(GroundCosts.POLICY)
                        .passage(Mover.of(unit), from.get(), target)
                        .across());
    }

    /** Adds to a preview the chances of a charge, as far as they are known. They leave out the fire that comes first. */
    public static Preview prospects(Preview preview, Situation known, Unit unit, Hex target) {
        Hex from = beside(unit, target).orElse(unit.hex());
        List<Piece> defenders = Aim.inOrderOfExposure(known, unit.side(), target);
        MoraleOdds nerve = MoraleOdds.of(known, unit, from, false, Morale.closing(known));
        Preview told = defenders.stream().allMatch(Piece::isTroops)
                ? withOdds(
                        preview,
                        odds(known, unit, defenders).label(),
                        chances(known, unit, from, resisting(defenders), nerve))
                : preview.reason(new Reason("If it is held, you give way first", percent(nerve.givesWay())));
        for (Hazard hazard : taking(known, unit, target).hazards()) {
            told = told.reason(new Reason("If you take the hex", hazard.text()));
        }
        return told;
    }

    private static ChargeOdds chances(Situation known, Unit unit, Hex from, List<Piece> defenders, MoraleOdds nerve) {
        return defenders.stream()
                .findFirst()
                .flatMap(piece -> SupposedUnits.of(known, piece, from))
                .map(champion -> {
                    boolean flanked = !champion.unit().position().facing().covers(champion.hex(), from);
                    double yields = MoraleOdds.of(
                                    known,
                                    champion.unit(),
                                    champion.hex(),
                                    flanked,
                                    Morale.closedOn(known, champion.hex(), from))
                            .givesWay();
                    double wins = odds(known, unit, defenders).inSix().approximate() / 6;
                    double takes = (1 - nerve.givesWay()) * (yields + (1 - yields) * wins);
                    return new ChargeOdds(takes, 1 - takes - nerve.routs(), nerve.routs());
                })
                .orElse(new ChargeOdds(1, 0, 0));
    }

    private static Preview withOdds(Preview preview, String strengths, ChargeOdds odds) {
        return preview.about(odds)
                .reason(new Reason(
                        "The charge, at " + strengths,
                        "takes the hex " + percent(odds.takes()) + ", repulsed " + percent(odds.repulsed()) + ", routs "
                                + percent(odds.routs())));
    }

    private static String percent(double chance) {
        return Math.round(100 * chance) + "%";
    }

    /** The defender fires, and then the attacker. Neither checks morale for it. */
    private static void exchangeFire(Play play, Unit attacker, Hex target) {
        Hex from = beside(attacker, target).orElseThrow();
        FirePlan defence = new FirePlan();
        for (Stand stand : FireResolution.defenders(play, attacker.side(), target)) {
            if (Aim.targets(play.knownTo(stand.unit().seat()), stand).contains(from)) {
                defence.aim(stand, from);
            }
        }
        defence.carryOut(play, Set.of(attacker.id()));
        FirePlan attack = new FirePlan();
        play.unit(attacker.id()).stands().forEach(stand -> attack.aim(stand, target));
        attack.carryOut(play, champion(play, attacker.side(), target).stream().collect(Collectors.toSet()));
    }

    /** The id of the unit that would check morale for a hex: the most exposed of those that resist. */
    public static Optional<String> champion(Truth truth, String attackerSide, Hex target) {
        return resisting(FireResolution.defenders(truth, attackerSide, target)).stream()
                .map(stand -> stand.unit().id())
                .findFirst();
    }

    /** A unit turned towards the hex that it closes on. An extended line keeps its front. */
    public static Unit facing(Unit unit, Hex target) {
        boolean keeps = unit.position().isExtended() || unit.position().facing().covers(unit.hex(), target);
        return keeps ? unit : unit.with(unit.position().turned(Facing.towards(unit.hex(), target)));
    }

    private static <P extends Piece> List<P> resisting(List<P> defenders) {
        return defenders.stream()
                .filter(piece -> piece.knownArm().filter(Arm::fights).isPresent())
                .filter(piece -> piece.pose()
                        .filter(pose -> pose.morale() == MoraleState.ROUTED)
                        .isEmpty())
                .toList();
    }

    /** The morale checks, the die, the loser's retreat and the winner's advance. */
    public static void decide(Play play, String attackerId, Hex target) {
        Unit attacker = play.unit(attackerId);
        Optional<Hex> from = attacker.isOnMap() ? beside(attacker, target) : Optional.empty();
        if (from.isEmpty()) {
            return;
        }
        List<Stand> defenders = FireResolution.defenders(play, attacker.side(), target);
        if (!defenders.isEmpty()) {
            Brigade.announce(play, CLOSED, attacker);
            play.tell(
                    Audience.EVERYONE,
                    News.of(
                                    Dispatch.Kind.FIRE,
                                    RULE,
                                    attacker.name() + " closes with "
                                            + defenders.get(0).label() + ".")
                            .at(from.get(), target)
                            .stating(new RuleFact.Attacked(
                                    attackerId, from.get(), target, RuleFact.Attacked.Stage.CLOSES)));
        }
        if (resisting(defenders).isEmpty() || contest(play, attacker, from.get(), resisting(defenders))) {
            dislodge(play, attacker.side(), from.get(), target);
            defenders.stream()
                    .map(stand -> stand.unit().id())
                    .distinct()
                    .forEach(id -> Brigade.announce(play, DISLODGED, new Dislodged(id, attacker.side())));
            advance(play, play.unit(attackerId), target);
        }
    }

    /** Whether the attacker wins. A defender that gives way has already gone. */
    private static boolean contest(Play play, Unit attacker, Hex from, List<Stand> defenders) {
        Unit defender = defenders.get(0).unit();
        Hex target = defenders.get(0).hex();
        MoraleResult nerve = Morale.check(play, attacker, from, false, Morale.closing(play));
        if (nerve.retreat() > 0) {
            // The attacker's first hex back is the one that he started from.
            disorder(play, attacker.id());
            new Retreat(from, target).by(play, attacker.id(), nerve.retreat() - 1);
            Morale.shed(play, attacker.id(), nerve);
            return false;
        }
        Morale.shed(play, attacker.id(), nerve);
        boolean flanked = !defender.position().facing().covers(target, from);
        MoraleResult answer = Morale.check(play, defender, target, flanked, Morale.closedOn(play, target, from));
        if (answer.retreat() > 0) {
            disorder(play, defender.id());
            Morale.fallBack(play, defender.id(), answer, new Retreat(target, from));
            return true;
        }
        Morale.shed(play, defender.id(), answer);
        CloseCombatTable.Odds odds = odds(play, attacker, defenders);
        int die = play.roll(6, RULE, play.map().label(target), Audience.EVERYONE);
        Fraction chance = odds.faces().get(die - 1);
        boolean won = chance.equals(Fraction.HALF)
                ? play.roll(6, RULE, play.map().label(target), Audience.EVERYONE) >= WINS_SECOND_DIE_ON
                : !chance.isZero();
        play.tell(
                Audience.EVERYONE,
                News.combat(RULE, attacker.name() + (won ? " wins the struggle." : " is thrown back, disorganized."))
                        .because("Roll " + die + " at odds of " + odds.label() + ".")
                        .at(target)
                        .stating(new RuleFact.Attacked(
                                attacker.id(),
                                from,
                                target,
                                won ? RuleFact.Attacked.Stage.WINS : RuleFact.Attacked.Stage.THROWN_BACK)));
        if (!won) {
            disorder(play, attacker.id());
        }
        return won;
    }

    private static void dislodge(Play play, String side, Hex from, Hex target) {
        List<Stand> defenders = FireResolution.defenders(play, side, target);
        for (Stand stand : defenders) {
            String id = stand.unit().id();
            disorder(play, id);
            if (stand.unit().arm().isSupply() || !new Retreat(target, from).by(play, id, 1)) {
                Casualties.take(play, play.unit(id), Loss.Fate.CAPTURED, side);
            }
        }
        if (!defenders.isEmpty()
                && defenders.stream()
                        .allMatch(stand -> play.unit(stand.unit().id()).isGone())) {
            Leaders.captureAt(play, target, side);
        }
    }

    /** The winner's step into the hex, which harms him as any other step there would. */
    private static Stride taking(Situation known, Unit unit, Hex target) {
        Stride plain = Stride.of(unit, unit.with(unit.position().at(target)), List.of());
        return Strides.ruled(known, plain).allowed().orElse(plain);
    }

    private static void advance(Play play, Unit attacker, Hex target) {
        play.look();
        Stride stride = taking(play.knownTo(attacker.seat()), attacker, target);
        Unit advanced = stride.after();
        boolean vacated = play.knownTo(attacker.seat())
                .board()
                .enemiesAt(attacker.side(), target)
                .isEmpty();
        if (vacated
                && attacker.isOnMap()
                && Stacking.objection(play, attacker, advanced).isEmpty()) {
            Placement.land(play, attacker, advanced);
            play.tell(
                    Audience.EVERYONE,
                    News.combat(RULE, attacker.name() + " takes " + play.map().describe(target) + ".")
                            .at(attacker.hex(), target)
                            .stating(new RuleFact.Attacked(
                                    attacker.id(), attacker.hex(), target, RuleFact.Attacked.Stage.TAKES)));
            MoveExecution.suffer(play, stride);
        }
    }

    private static void disorder(Play play, String unitId) {
        Unit unit = play.unit(unitId);
        play.update(unit.with(unit.condition().withMorale(unit.morale().worst(MoraleState.DISORGANIZED))));
    }

    private static CloseCombatTable.Odds odds(Situation situation, Unit attacker, List<? extends Piece> defenders) {
        int defence = resisting(defenders).stream().mapToInt(Piece::level).sum();
        return situation.policy(CloseCombatTable.POLICY).odds(attacker.level(), defence);
    }

    /** The hex from which a unit touches a target. */
    public static Optional<Hex> beside(Unit unit, Hex target) {
        return unit.position().hexes().stream()
                .filter(hex -> hex.distanceTo(target) == 1)
                .findFirst();
    }
}
