package vedette.brigade.victory;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.scenario.Side;
import vedette.api.scenario.Victory;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Wreckage;

/** The ledger of victory points, as far as one situation knows it. Rulebook: Victory. */
public final class Scoring {
    /** Points to a side, and what they are for. The key stays the same while the line grows. */
    record Award(String key, String side, String reason, Fraction points) {}

    static final Codec<Award> AWARD = Codec.ofRecord(MethodHandles.lookup(), Award.class);
    private static final Slice<Award> AWARDS = Slice.lasting("victory.awards", AWARD);
    private static final Slice<List<Award>> FINAL = Slice.lasting("victory.final", AWARD.list());
    private static final Slice<Integer> INFLICTED = Slice.lasting("victory.inflicted", Codec.WHOLE);

    private Scoring() {}

    /** Makes an award that both sides know of, in place of any earlier one under the same key. One of 0 withdraws that. */
    public static void award(Play play, String key, String side, String reason, Fraction points) {
        if (points.isZero()) {
            play.remove(AWARDS, key);
        } else {
            play.put(AWARDS, key, new Award(key, side, reason, points), Audience.EVERYONE);
        }
    }

    /** Adds the umpire's correction, which only the side concerned is told of. */
    static void correct(Play play, String side, Fraction points) {
        String key = "umpire/" + side;
        Fraction total =
                play.get(AWARDS, key).map(Award::points).orElse(Fraction.ZERO).plus(points);
        play.put(AWARDS, key, new Award(key, side, "The umpire's corrections", total), Audience.side(side));
    }

    /** Ends the game whatever the score, and opens the ledger. */
    public static void finish(Play play, String title, String winner, String explanation) {
        play.put(FINAL, Slice.ONLY, ledger(play), Audience.EVERYONE);
        play.finish(title, winner, explanation);
    }

    /** The title of a side's outright win. */
    public static String victoryOf(Situation situation, String side) {
        return situation.scenario().side(side).name() + " victory";
    }

    static LossCount casualties(Victory victory) {
        return new LossCount(
                INFLICTED,
                "casualties",
                "SP of enemy casualties",
                Arm::isBrigade,
                (side, lost) -> victory.rates(side).casualty().times(lost));
    }

    /** A side's points, as far as a situation knows them. */
    public static Fraction total(Situation known, String side) {
        return ledger(known).stream()
                .filter(award -> award.side().equals(side))
                .map(Award::points)
                .reduce(Fraction.ZERO, Fraction::plus);
    }

    static void finishOnPoints(Play play) {
        List<Side> sides = play.scenario().sides();
        Function<Side, Fraction> total = side -> total(play, side.id());
        Fraction net = Victory.net(sides.stream().map(total).toList());
        Victory.Grade grade =
                play.scenario().victory().grade(net).orElse(new Victory.Grade(net, "The battle is over", ""));
        finish(
                play,
                grade.title(),
                grade.winner(),
                sides.stream()
                                .map(side -> side.name() + " " + total.apply(side) + " VP")
                                .collect(Collectors.joining(", "))
                        + ".");
    }

    /** A side knows of its own wrecked formations, and so of those points for its enemy, but not the reverse. */
    static List<Award> ledger(Situation known) {
        return known.get(FINAL, Slice.ONLY).orElseGet(() -> {
            Victory victory = known.scenario().victory();
            List<Award> ledger = new ArrayList<>();
            for (Victory.Objective objective : victory.objectives()) {
                String holder = Objectives.holder(known, objective);
                if (!holder.isEmpty()
                        && (objective.bySide().isEmpty()
                                || !objective.pointsFor(holder).isZero())) {
                    ledger.add(new Award(
                            holder + objective.hex(),
                            holder,
                            "Holds " + objective.name(),
                            objective.pointsFor(holder)));
                }
            }
            ledger.addAll(known.all(AWARDS));
            known.units().stream()
                    .filter(Unit::isWrecked)
                    .forEach(unit -> ledger.addAll(against(
                            known,
                            unit.side(),
                            "brigade/" + unit.id(),
                            unit.name() + "'s brigade wrecked",
                            Victory.Rates::wreckedBrigade)));
            known.units().stream()
                    .filter(Unit::isWrecked)
                    .map(unit -> known.force(unit.profile().force()))
                    .distinct()
                    .filter(force -> Wreckage.of(known, force).isWrecked())
                    .forEach(force -> ledger.addAll(against(
                            known,
                            force.side(),
                            "division/" + force.id(),
                            force.name() + " wrecked",
                            Victory.Rates::wreckedDivision)));
            return ledger;
        });
    }

    private static List<Award> against(
            Situation known, String loser, String key, String reason, Function<Victory.Rates, Fraction> worth) {
        return known.scenario().sides().stream()
                .filter(side -> !side.id().equals(loser))
                .map(side -> new Award(
                        key + "/" + side.id(),
                        side.id(),
                        reason,
                        worth.apply(known.scenario().victory().rates(side.id()))))
                .filter(award -> !award.points().isZero())
                .toList();
    }
}
