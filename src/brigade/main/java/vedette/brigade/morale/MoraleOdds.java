package vedette.brigade.morale;

import java.util.Collection;
import java.util.List;
import vedette.api.army.MoraleState;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/**
 * The chances of a morale check, from 0 to 1.
 *
 * @param givesWay which includes a rout
 */
public record MoraleOdds(double givesWay, double routs) {
    /** Of the check that {@link Morale#check} would make. */
    public static MoraleOdds of(Situation known, Unit unit, Hex at, boolean flanked, List<Adjustment> circumstances) {
        if (unit.morale() == MoraleState.BLOOD_LUST || !unit.arm().fights()) {
            return new MoraleOdds(0, 0);
        }
        Collection<MoraleResult> results = known.policy(MoraleTables.POLICY)
                .results(Morale.row(known, unit, Morale.rows(known, unit, at, flanked, circumstances)));
        return new MoraleOdds(
                (double) results.stream().filter(result -> result.retreat() > 0).count() / results.size(),
                (double) results.stream().filter(MoraleResult::routs).count() / results.size());
    }
}
