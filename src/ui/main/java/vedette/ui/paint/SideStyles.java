package vedette.ui.paint;

import java.util.function.Function;
import vedette.api.scenario.Scenario;
import vedette.api.scenario.Side;
import vedette.api.view.CounterStyle;
import vedette.api.view.SeatView;

/** The colours in which a seat sees each side: the scenario's, unless its view says otherwise. */
public record SideStyles(Scenario scenario, Function<String, CounterStyle> styleById) {

    public Function<String, CounterStyle> in(SeatView view) {
        return side -> styleById.apply(view.styles().getOrDefault(side, usual(side)));
    }

    private String usual(String side) {
        return scenario.sides().stream()
                .filter(listed -> listed.id().equals(side))
                .map(Side::style)
                .findFirst()
                .orElse("");
    }
}
