package vedette.brigade.extension;

import java.util.ArrayList;
import java.util.List;
import vedette.api.command.Reason;
import vedette.engine.rule.Point;
import vedette.engine.rule.Situation;

/** An amount, and the reason for it. */
public record Adjustment(String label, int amount) {
    /** Every adjustment that a point's modifiers make to a subject. */
    public static <T> List<Adjustment> gather(Situation situation, Point<Modifier<T>> point, T subject) {
        List<Adjustment> adjustments = new ArrayList<>();
        for (Modifier<T> modifier : situation.contributions(point)) {
            modifier.apply(situation, subject)
                    .filter(found -> found.amount != 0)
                    .ifPresent(adjustments::add);
        }
        return adjustments;
    }

    public static int sum(List<Adjustment> adjustments) {
        int sum = 0;
        for (Adjustment adjustment : adjustments) {
            sum += adjustment.amount;
        }
        return sum;
    }

    /** As a line of working, with a word for each sign: "2 right", "1 left". */
    public Reason reason(String positive, String negative) {
        return new Reason(label, Math.abs(amount) + " " + (amount > 0 ? positive : negative));
    }

    /** The amount as it is added to a die: "+2", "-1". */
    public String signed() {
        return (amount > 0 ? "+" : "") + amount;
    }
}
