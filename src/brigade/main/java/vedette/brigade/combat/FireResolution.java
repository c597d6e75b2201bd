package vedette.brigade.combat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import vedette.api.Fraction;
import vedette.api.chart.FireResult;
import vedette.api.command.Dispatch;
import vedette.api.command.Reason;
import vedette.api.fact.RuleFact;
import vedette.api.map.Hex;
import vedette.brigade.extension.Adjustment;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Discharge;
import vedette.brigade.extension.Shot;
import vedette.brigade.turn.Exertion;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Truth;

/** Resolves fire on the truth. Rulebook: Fire. */
public final class FireResolution {
    private static final String RULE = "fire";
    private static final int LOW_AMMUNITION_ON = 11;

    private FireResolution() {}

    /** Makes a unit show itself, and marks it as having fought. */
    public static void engage(Play play, Unit unit) {
        Exertion.change(play, unit, Exertion::fighting);
        Brigade.announce(play, Brigade.ENGAGED, play.unit(unit.id()));
    }

    /** Engages everything in a hex that is hostile to a side, and gives what turns out to be there, most exposed first. */
    public static List<Stand> engageHex(Play play, String side, Hex hex) {
        defenders(play, side, hex).forEach(stand -> engage(play, stand.unit()));
        play.look();
        return defenders(play, side, hex);
    }

    /** What is truly in a hex that is hostile to a side, most exposed first. */
    public static List<Stand> defenders(Truth truth, String side, Hex hex) {
        return Aim.inOrderOfExposure(truth, side, hex).stream()
                .map(Stand.class::cast)
                .toList();
    }

    /**
     * Fires at a hex.
     *
     * @param closing the ids of units that make no morale check for it, as their close combat has checks of its own
     */
    public static void resolve(Play play, List<Stand> firers, Hex hex, Set<String> closing) {
        open(play, firers);
        List<Stand> targets = engageHex(play, firers.get(0).side(), hex);
        resolve(play, firers, hex, targets, closing);
    }

    /** Fires at one unit, caught in a hex or a formation that it may since have left. It suffers where it now is. */
    static void resolveOn(Play play, List<Stand> firers, Stand caught) {
        open(play, firers);
        engage(play, play.unit(caught.unit().id()));
        play.look();
        resolve(
                play,
                firers,
                caught.hex(),
                play.unit(caught.unit().id()).isOnMap() ? List.of(caught) : List.of(),
                Set.of());
    }

    static void open(Play play, List<Stand> firers) {
        for (Stand firer : firers) {
            engage(play, firer.unit());
            Exertion.change(play, firer.unit(), Exertion::firing);
        }
    }

    private static void resolve(Play play, List<Stand> firers, Hex hex, List<Stand> targets, Set<String> closing) {
        Hex from = firers.stream()
                .map(Stand::hex)
                .min(Comparator.comparing(hex::distanceTo))
                .orElseThrow();
        List<String> ids =
                firers.stream().map(firer -> firer.unit().id()).distinct().toList();
        List<Hex> hexes = firers.stream().map(Stand::hex).distinct().toList();
        if (targets.isEmpty()) {
            play.tell(
                    Audience.EVERYONE,
                    News.of(
                                    Dispatch.Kind.FIRE,
                                    RULE,
                                    firers.get(0).label() + " fires on empty ground at "
                                            + play.map().label(hex) + ".")
                            .at(from, hex)
                            .stating(new RuleFact.Fired(ids, "", hexes, hex, List.of(), 0, "", 0)));
            Brigade.announce(play, Brigade.DISCHARGED, new Discharge(firers, hex));
            return;
        }
        roll(play, Volley.of(play, new Shot(firers, List.copyOf(targets))), targets, hex, from)
                .ifPresent(result -> targets.stream()
                        .filter(stand -> !closing.contains(stand.unit().id()))
                        .forEach(stand -> FireEffects.shake(play, stand, firers, from, result)));
        play.look();
    }

    /** Rolls on the fire table and takes the losses. It gives the result if the targets must check morale. */
    static Optional<FireResult> roll(Play play, Volley volley, List<Stand> targets, Hex hex, Hex from) {
        List<Stand> firers = volley.shot().firers();
        List<String> ids =
                firers.stream().map(firer -> firer.unit().id()).distinct().toList();
        List<Hex> hexes = firers.stream().map(Stand::hex).distinct().toList();
        Unit target = targets.get(0).unit();
        List<Integer> dice = List.of(die(play, RULE, hex), die(play, RULE, hex));
        int roll = dice.get(0) + dice.get(1);
        Optional<FireResult> result = play.policy(FireChapter.TABLES).result(volley.column(), roll);
        List<FireEffects.Hit> hits =
                FireEffects.hits(play, targets, result.map(FireResult::loss).orElse(Fraction.ZERO));
        int loss = hits.isEmpty() ? 0 : hits.get(0).loss();
        play.tell(
                Audience.EVERYONE,
                report(
                                volley,
                                target,
                                result,
                                new RuleFact.Fired(
                                        ids, target.id(), hexes, hex, dice, volley.shift(), volley.columnLabel(), loss))
                        .at(from, hex));
        Brigade.announce(play, Brigade.DISCHARGED, new Discharge(firers, hex));
        Brigade.announce(play, Brigade.FIRED, volley.shot());
        ids.forEach(id -> spendAmmunition(play, play.unit(id), roll));
        FireEffects.suffer(play, hits, firers.get(0).side());
        return result.filter(effect -> loss > 0 || !volley.isFeeble() || effect.rows() != 0);
    }

    static int die(Play play, String purpose, Hex hex) {
        return play.roll(6, purpose, play.map().label(hex), Audience.EVERYONE);
    }

    private static void spendAmmunition(Play play, Unit firer, int roll) {
        if (roll + Adjustment.sum(Adjustment.gather(play, FireChapter.EXPENDITURE, firer)) >= LOW_AMMUNITION_ON
                && firer.arm().isBrigade()
                && !firer.condition().lowOnAmmunition()) {
            play.update(firer.with(firer.condition().withLowAmmunition(true)));
            play.tell(
                    Audience.side(firer.side()),
                    News.combat(RULE, firer.name() + " is low on ammunition.").at(firer.hex()));
        }
    }

    private static News report(Volley volley, Unit target, Optional<FireResult> result, RuleFact.Fired fired) {
        int loss = fired.loss();
        String lost = FireEffects.inWords(target, loss);
        String outcome = result.isEmpty() ? "no effect" : loss == 0 ? "no loss" : lost;
        boolean several = fired.firers().size() > 1;
        return News.of(
                        Dispatch.Kind.FIRE,
                        RULE,
                        volley.firerNames() + (several ? " fire on " : " fires on ") + target.name() + ": " + outcome
                                + ".")
                .stating(fired)
                .because("Roll " + (fired.dice().get(0) + fired.dice().get(1)) + " on column " + fired.column()
                        + result.map(FireResult::loss)
                                .filter(points -> !points.isZero())
                                .map(points -> " gives " + points + " SP"
                                        + (points.denominator() > 1 ? ", and a die rounds the half" : ""))
                                .orElse("")
                        + ". "
                        + volley.reasons().stream().map(Reason::toString).collect(Collectors.joining("; ")) + ".");
    }
}
