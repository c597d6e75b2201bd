package vedette.brigade.sequence;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.army.FireLevel;
import vedette.api.command.Preview;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.brigade.combat.Aim;
import vedette.brigade.combat.FirePlan;
import vedette.brigade.combat.Share;
import vedette.brigade.combat.Volley;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Play;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/**
 * One order to fire, in a fire phase.
 *
 * @param now the shares that are fired at once
 * @param later those at hexes that other units may yet fire on
 */
record Salvo(FirePhase phase, List<Share> now, List<Share> later) {
    static Verdict<Intent> order(Sitting sitting, FirePhase phase, List<Stand> firers, Hex target) {
        FirePlan plan = HeldShare.plan(sitting, phase.held());
        for (Stand stand : firers) {
            Optional<Refusal> refusal = plan.aim(sitting, stand, target, phase.openTo(sitting, stand));
            if (refusal.isPresent()) {
                return new Verdict.Refused<>(refusal.get());
            }
        }
        Set<String> firing = firers.stream().map(Volley::battery).collect(Collectors.toSet());
        Predicate<Share> waits = share -> !share.target().equals(target)
                && sitting.commanded().stream()
                        .flatMap(unit -> Aim.at(sitting, unit, share.target()).allowed().stream())
                        .flatMap(List::stream)
                        .anyMatch(stand -> !firing.contains(Volley.battery(stand))
                                && phase.bars(sitting, stand, share.target()).isEmpty());
        List<Share> shares = plan.shares();
        Salvo salvo = new Salvo(
                phase,
                shares.stream().filter(waits.negate()).toList(),
                shares.stream().filter(waits).toList());
        return Intent.allow(() -> salvo.preview(sitting), salvo::fire);
    }

    private Preview preview(Situation known) {
        Preview preview = FirePlan.of(now).preview(known, "Split fire");
        for (Share share : later) {
            preview = preview.warning(share.part().label() + "'s "
                    + FireLevel.letters(share.part().level()) + " at "
                    + known.map().label(share.target()) + " waits for your other fire there, or for the phase to end.");
        }
        return preview;
    }

    private void fire(Play play) {
        List<String> spent = Stream.of(
                        phase.spent().stream(),
                        Stream.concat(now.stream(), later.stream()).map(share -> Volley.battery(share.part())),
                        now.stream().map(share -> share.target().toString()))
                .flatMap(part -> part)
                .distinct()
                .toList();
        play.decided();
        play.then(phase.spending(spent, later.stream().map(HeldShare::of).toList()));
        FirePlan.of(now).carryOut(play, Set.of());
    }
}
