package vedette.options.contagion;

import java.util.Comparator;
import java.util.Optional;
import vedette.api.Names;
import vedette.api.army.MoraleRating;
import vedette.api.army.MoraleState;
import vedette.api.command.Verdict;
import vedette.api.scenario.RuleInfo;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Hazard;
import vedette.brigade.extension.Stride;
import vedette.brigade.morale.Morale;
import vedette.brigade.morale.MoraleResult;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Installer;
import vedette.engine.rule.RuleModule;
import vedette.engine.rule.Situation;

/** A unit that joins a routed one catches its panic. Rulebook: Rout contagion. */
public final class RoutContagion implements RuleModule {
    private static final String ID = "rout-contagion";

    @Override
    public RuleInfo info() {
        return RuleInfo.of(
                RuleInfo.Kind.OPTION,
                ID,
                "Rout contagion",
                "A unit that chooses to stack with a routed one is shaken, disorganized or routed too.");
    }

    @Override
    public void install(Installer book) {
        book.add(
                Brigade.STRIDES,
                (known, stride) -> Verdict.allow(steadiestRouted(known, stride)
                        .map(routed -> infected(known, stride, routed))
                        .orElse(stride)));
        book.add(Brigade.STRODE, (play, stride) -> {
            if (stride.after().morale() == MoraleState.ROUTED
                    && stride.hazards().stream()
                            .anyMatch(hazard -> hazard.rule().equals(ID))) {
                Morale.shed(play, stride.after().id(), MoraleResult.ROUT);
                Brigade.announce(play, Morale.ROUTED, play.unit(stride.after().id()));
            }
        });
    }

    /** The better the troops that are seen running, the worse the effect. */
    private static Optional<Unit> steadiestRouted(Situation known, Stride stride) {
        Unit unit = stride.after();
        if (!unit.isTroops() || !unit.arm().fights()) {
            return Optional.empty();
        }
        return stride.newHexes().stream()
                .flatMap(hex -> known.board().standsAt(hex).stream())
                .map(Stand::unit)
                .filter(other ->
                        other.morale() == MoraleState.ROUTED && other.side().equals(unit.side()))
                .min(Comparator.comparing(other -> Morale.rating(known, other)));
    }

    private static Stride infected(Situation known, Stride stride, Unit routed) {
        Unit unit = stride.after();
        MoraleRating own = Morale.rating(known, unit);
        MoraleRating theirs = Morale.rating(known, routed);
        int better = theirs.ordinal() - own.ordinal();
        MoraleState state =
                better <= 0 ? MoraleState.ROUTED : better == 1 ? MoraleState.DISORGANIZED : MoraleState.SHAKEN;
        if (unit.morale().atLeastAsBadAs(state)) {
            return stride;
        }
        return stride.leadingTo(unit.with(unit.condition().withMorale(state)))
                .risking(new Hazard(
                        ID,
                        "Joining the routed " + routed.name() + " (rated " + theirs + ") leaves " + unit.name()
                                + " (rated " + own + ") " + Names.words(state) + "."));
    }
}
