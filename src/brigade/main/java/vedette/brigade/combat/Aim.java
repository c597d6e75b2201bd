package vedette.brigade.combat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.army.MoraleState;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.BattleMap;
import vedette.api.map.Hex;
import vedette.api.map.HexLine;
import vedette.brigade.extension.Brigade;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Who can fire at what. Rulebook: Fire. */
public final class Aim {
    private static final String RULE = "fire";
    private static final List<Arm> HIT_FIRST = List.of(Arm.INFANTRY, Arm.CAVALRY, Arm.ARTILLERY, Arm.WAGON, Arm.TRAIN);

    private Aim() {}

    /** The furthest that an arm can fire. */
    public static int longestRange(Situation situation, Arm arm) {
        return situation.policy(FireChapter.TABLES).longestRange(arm);
    }

    /** Fire points for each point of level, or each gun point, at a range; 0 beyond reach. */
    public static Fraction rate(Situation situation, Arm arm, int range) {
        return situation.policy(FireChapter.TABLES).rate(arm, range);
    }

    /** Why a unit can fire at nothing, if it cannot. */
    public static Optional<Refusal> cannotFire(Unit unit) {
        if (!unit.isOnMap() || !unit.isTroops() || !unit.formation().fires()) {
            return Refusal.of(RULE, unit.name() + " cannot fire: only lines and unlimbered guns do.");
        }
        return unit.morale() == MoraleState.ROUTED
                ? Refusal.of("morale", unit.name() + " is routed, and cannot fire.")
                : Optional.empty();
    }

    /** Whether an enemy piece could fire on a hex, for all that is known of it. */
    public static boolean mightFireOn(Situation known, Piece enemy, Hex hex) {
        Arm arm = enemy.knownArm().orElse(Arm.ARTILLERY);
        return arm.fights()
                && enemy.hex().distanceTo(hex) <= longestRange(known, arm)
                && known.sees(enemy.hex(), hex)
                && enemy.pose()
                        .map(pose -> pose.canFire() && pose.facing().covers(enemy.hex(), hex))
                        .orElse(true);
    }

    /** The stands of a unit that can fire at a hex, or why none can. */
    public static Verdict<List<Stand>> at(Situation known, Unit unit, Hex target) {
        return Verdict.unless(cannotFire(unit), () -> {
            if (inOrderOfExposure(known, unit.side(), target).isEmpty()) {
                return Verdict.refuse(
                        RULE, "There is no enemy at " + known.map().label(target) + " to fire at.");
            }
            List<Stand> able = unit.stands().stream()
                    .filter(stand -> objection(known, stand, target).isEmpty())
                    .toList();
            Stand nearest = Collections.min(
                    unit.stands(), Comparator.comparing(stand -> stand.hex().distanceTo(target)));
            return Verdict.unless(
                    able.isEmpty() ? objection(known, nearest, target) : Optional.empty(), () -> Verdict.allow(able));
        });
    }

    /** The enemy hexes that a stand can fire at, the nearest first. */
    public static List<Hex> targets(Situation known, Stand stand) {
        if (cannotFire(stand.unit()).isPresent()) {
            return List.of();
        }
        int reach = longestRange(known, stand.unit().arm());
        return withOutlyingParts(known, known.board().enemiesWithin(stand.side(), stand.hex(), reach + 1))
                .map(Piece::hex)
                .filter(hex -> hex.distanceTo(stand.hex()) <= reach)
                .distinct()
                .filter(hex -> objection(known, stand, hex).isEmpty())
                .sorted(Comparator.comparing((Hex hex) -> hex.distanceTo(stand.hex()))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** The enemy hexes that any stand of a unit can fire at. */
    public static List<Hex> targets(Situation known, Unit unit) {
        return unit.stands().stream()
                .flatMap(stand -> targets(known, stand).stream())
                .distinct()
                .toList();
    }

    /** The enemy pieces in a hex, with the one that takes the fire first: the largest brigade, then guns, then wagons. */
    public static List<Piece> inOrderOfExposure(Situation situation, String side, Hex hex) {
        return withOutlyingParts(situation, situation.board().enemiesTouching(side, hex))
                .filter(piece -> piece.hex().equals(hex))
                .sorted(Comparator.comparing((Piece piece) ->
                                piece.knownArm().map(HIT_FIRST::indexOf).orElse(HIT_FIRST.size()))
                        .thenComparing(piece -> -piece.level())
                        .thenComparing(Piece::label))
                .toList();
    }

    /** A target for a button: "Devin at 2614". */
    public static String describe(Situation known, String side, Hex target) {
        return inOrderOfExposure(known, side, target).get(0).label() + " at "
                + known.map().label(target);
    }

    /** Why a stand could not fire at a hex, whatever is in it. */
    public static Optional<Refusal> objection(Situation known, Stand stand, Hex target) {
        Unit unit = stand.unit();
        int range = stand.hex().distanceTo(target);
        BattleMap map = known.map();
        if (known.policy(FireChapter.TABLES).rate(unit.arm(), range).isZero()) {
            return Refusal.of(
                    RULE,
                    map.label(target) + " is " + range + " hexes from " + unit.name() + ", which reaches "
                            + longestRange(known, unit.arm()) + ".");
        }
        if (range > 1 && unit.condition().lowOnAmmunition()) {
            return Refusal.of(RULE, unit.name() + " is low on ammunition, and fires only at 1 hex.");
        }
        if (!unit.position().facing().covers(stand.hex(), target)) {
            return Refusal.of(
                    RULE,
                    map.label(target) + " is outside " + unit.name() + "'s arc: it faces "
                            + unit.position().facing() + ".");
        }
        if (!known.sees(stand.hex(), target)) {
            return Refusal.of(
                    "sight",
                    unit.name() + " cannot see " + map.label(target)
                            + known.blocker(stand.hex(), target)
                                    .map(hex -> ": " + map.label(hex) + " is in the way.")
                                    .orElse(" in this light."));
        }
        return HexLine.between(stand.hex(), target).stream()
                .filter(crossing -> crossing.hexes().stream().allMatch(hex -> masks(known, hex, stand, target)))
                .findFirst()
                .map(crossing -> new Refusal(
                        "sight",
                        "Troops at " + map.label(crossing.hexes().get(0)) + " mask " + unit.name() + "'s fire."))
                .or(() -> known.contributions(Brigade.FIRE_VETOES).stream()
                        .flatMap(veto -> veto.against(known, stand, target).stream())
                        .findFirst());
    }

    /** Any counter or marker masks fire, dummies too: otherwise a shot past one would give it away. */
    private static boolean masks(Situation known, Hex hex, Stand firer, Hex target) {
        BattleMap map = known.map();
        return known.board().at(hex).stream()
                        .anyMatch(piece -> !piece.isStaff()
                                && !(piece instanceof Stand own
                                        && own.unit().id().equals(firer.unit().id())))
                && map.level(hex) >= Math.max(map.level(firer.hex()), map.level(target));
    }

    private static Stream<Piece> withOutlyingParts(Situation known, List<Piece> pieces) {
        return Stream.concat(
                pieces.stream(),
                known.contributions(FireChapter.OUTLYING_PARTS).stream()
                        .flatMap(rule -> pieces.stream().flatMap(piece -> rule.apply(known, piece).stream())));
    }
}
