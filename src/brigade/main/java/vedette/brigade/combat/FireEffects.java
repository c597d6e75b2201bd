package vedette.brigade.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.chart.FireResult;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Loss;
import vedette.brigade.extension.Shot;
import vedette.brigade.leaders.Leaders;
import vedette.brigade.morale.Casualties;
import vedette.brigade.morale.Morale;
import vedette.brigade.morale.MoraleResult;
import vedette.brigade.morale.Retreat;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;

/** What a result on the fire table does to the units in a hex. Rulebook: Fire. */
final class FireEffects {
    private static final int ROUNDS_UP_ON = 4;
    private static final int POINTS_TO_A_GUN = 2;
    private static final int POINTS_TO_A_TRAIN = 4;

    /** What one unit loses: strength points, gun points, or 1 for a whole wagon. */
    record Hit(Stand stand, int loss) {}

    private FireEffects() {}

    /** Shares a result out, the most exposed first. What one unit cannot bear falls on the next. */
    static List<Hit> hits(Play play, List<Stand> targets, Fraction result) {
        Hex hex = targets.get(0).hex();
        int left = targets.get(0).unit().arm().isSupply() ? result.floor() : rounded(play, result, "half", hex);
        List<Hit> hits = new ArrayList<>();
        for (Stand stand : targets) {
            Unit unit = play.unit(stand.unit().id());
            int price = unit.arm().isBrigade() ? 1 : unit.arm() == Arm.TRAIN ? POINTS_TO_A_TRAIN : POINTS_TO_A_GUN;
            int whole = unit.arm().isSupply() ? 1 : unit.strength();
            int loss = left >= price * whole
                    ? whole
                    : unit.arm().isSupply() ? 0 : rounded(play, new Fraction(left, price), "gun-loss", hex);
            if (loss > 0) {
                hits.add(new Hit(stand, loss));
            }
            left -= price * whole;
            if (left <= 0) {
                break;
            }
        }
        return hits;
    }

    /** The first hit has been reported with the shot. */
    static void suffer(Play play, List<Hit> hits, String bySide) {
        for (Hit hit : hits) {
            Unit unit = play.unit(hit.stand().unit().id());
            if (unit.arm().isSupply()) {
                Casualties.take(play, unit, Loss.Fate.DESTROYED, bySide);
                continue;
            }
            if (!hit.equals(hits.get(0))) {
                play.tell(
                        Audience.EVERYONE,
                        News.combat(
                                        "fire",
                                        "The rest of the fire falls on " + unit.name() + ": "
                                                + inWords(unit, hit.loss()) + ".")
                                .at(hit.stand().hex())
                                .stating(RuleFact.Other.of("hit", unit.id(), hit.loss())));
            }
            Casualties.inflict(play, unit, hit.loss(), bySide);
            Morale.checkStragglers(play, play.unit(unit.id()), hit.loss());
        }
        hits.stream()
                .filter(any -> play.hasMap())
                .findFirst()
                .ifPresent(
                        first -> Leaders.checkLoss(play, first.stand().side(), whereNow(play, first.stand()), bySide));
    }

    static void shake(Play play, Stand target, List<Stand> firers, Hex from, FireResult result) {
        Unit survivor = play.unit(target.unit().id());
        if (survivor.isOnMap() && survivor.arm().fights()) {
            Hex at = whereNow(play, target);
            MoraleResult check = Morale.check(
                    play,
                    survivor,
                    at,
                    new Shot(firers, List.of(target)).isFlanking(),
                    Stream.concat(
                                    Stream.of(new Adjustment("the fire", result.rows()))
                                            .filter(rows -> rows.amount() != 0),
                                    Morale.cover(
                                            play,
                                            at,
                                            firers.stream().map(Stand::hex).toList())
                                            .stream())
                            .toList());
            Morale.fallBack(play, survivor.id(), check, new Retreat(at, from));
        }
    }

    static String inWords(Unit unit, int loss) {
        return unit.arm() == Arm.ARTILLERY
                ? Names.counted(loss, "gun point", "gun points") + " lost"
                : Names.counted(loss, "loss", "losses");
    }

    /** A loss may have cost a line or a column the very hex that was hit, and a unit that was caught in passing has left it. */
    private static Hex whereNow(Play play, Stand target) {
        Unit unit = play.unit(target.unit().id());
        return unit.position().hexes().contains(target.hex()) ? target.hex() : unit.hex();
    }

    private static int rounded(Play play, Fraction halves, String purpose, Hex hex) {
        return halves.floor()
                + (halves.denominator() > 1 && FireResolution.die(play, purpose, hex) >= ROUNDS_UP_ON ? 1 : 0);
    }
}
