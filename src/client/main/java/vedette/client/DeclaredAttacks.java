package vedette.client;

import java.util.ArrayList;
import java.util.List;
import vedette.api.fact.RuleFact;
import vedette.api.view.SeatView;

/** The attacks that have been declared and not yet fought, as when a defender is asked for his answer. */
public final class DeclaredAttacks {
    private DeclaredAttacks() {}

    /** They are those with which the seat's log ends. */
    public static List<RuleFact.Attacked> of(SeatView view) {
        List<RuleFact.Attacked> declared = new ArrayList<>();
        for (int place = view.dispatches().size() - 1; place >= 0; place--) {
            if (!(view.dispatches().get(place).fact().orElse(null) instanceof RuleFact.Attacked attack)
                    || (attack.stage() != RuleFact.Attacked.Stage.WILL_FIRE
                            && attack.stage() != RuleFact.Attacked.Stage.WILL_CLOSE)) {
                break;
            }
            declared.add(attack);
        }
        return declared;
    }
}
