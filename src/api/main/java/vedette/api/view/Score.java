package vedette.api.view;

import java.util.List;
import vedette.api.Fraction;

/** A ledger of victory points. */
public record Score(List<Line> lines) {
    /** Points to a side, and what they are for. */
    public record Line(String side, String reason, Fraction points) {}

    public Fraction total(String side) {
        return lines.stream()
                .filter(line -> line.side().equals(side))
                .map(Line::points)
                .reduce(Fraction.ZERO, Fraction::plus);
    }
}
