package vedette.brigade.victory;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.brigade.extension.Brigade;
import vedette.brigade.morale.Casualties;
import vedette.engine.data.Slice;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/**
 * A count of the enemy's losses in some arms, which both sides know, and the points that it earns.
 *
 * @param key of its line in the ledger
 * @param what follows the number in that line
 */
public record LossCount(
        Slice<Integer> counts,
        String key,
        String what,
        Predicate<Arm> arms,
        BiFunction<String, Integer, Fraction> worth) {
    public void install(Installer book) {
        book.add(Brigade.LOSSES, (play, loss) -> {
            if (loss.points() > 0 && arms.test(loss.unit().arm()) && !loss.to().isEmpty()) {
                set(play, loss.to(), of(play, loss.to()) + loss.points());
            }
        });
        book.add(Casualties.CORRECTED, play -> atOdds(play).forEach(due -> set(play, due.getKey(), due.getValue())));
        book.add(
                Engine.SCORE_CHECKS,
                truth -> atOdds(truth).stream()
                        .map(due -> truth.scenario().side(due.getKey()).name() + " is credited with "
                                + of(truth, due.getKey()) + " " + what + ", but the sheets show " + due.getValue()
                                + ". Correcting any unit's strength counts them again.")
                        .toList());
    }

    private int of(Situation known, String side) {
        return known.get(counts, side).orElse(0);
    }

    private void set(Play play, String side, int total) {
        play.put(counts, side, total, Audience.EVERYONE);
        Scoring.award(play, key + "/" + side, side, total + " " + what, worth.apply(side, total));
    }

    /** What the sheets show, for each side whose count is another. */
    private List<Map.Entry<String, Integer>> atOdds(Situation truth) {
        return Casualties.inflicted(truth, arms).entrySet().stream()
                .filter(due -> due.getValue() != of(truth, due.getKey()))
                .toList();
    }
}
