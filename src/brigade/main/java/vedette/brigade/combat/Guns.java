package vedette.brigade.combat;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import vedette.api.army.Arm;
import vedette.api.army.Formation;
import vedette.api.army.MoraleState;
import vedette.api.command.Refusal;
import vedette.api.command.Verdict;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Firepower;
import vedette.brigade.extension.Stride;
import vedette.brigade.movement.MovementChapter;
import vedette.brigade.movement.Zones;
import vedette.brigade.turn.Exertion;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Installer;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Keeps guns from being driven up to the enemy like cavalry. Rulebook: Fire. */
final class Guns {
    private static final String RULE = "fire";
    private static final Slice<Boolean> JUST_UNLIMBERED = Slice.forOneTurn("fire.unlimbered", Codec.FLAG);

    private Guns() {}

    static void install(Installer book) {
        book.add(
                Brigade.STRIDES,
                (known, stride) -> stride.after().arm() == Arm.ARTILLERY
                        ? Verdict.unless(objection(known, stride), () -> Verdict.allow(stride))
                        : Verdict.allow(stride));
        book.add(
                MovementChapter.CAUTIONS,
                (known, route) -> route.last()
                        .filter(link -> isExposed(known, link.stride()))
                        .map(
                                link ->
                                        "It may draw the enemy's musketry first, as a limbered target. That cannot be undone."));
        book.add(MovementChapter.INTERRUPTIONS, (play, stride, goal) -> drawFire(play, stride));
        book.add(Brigade.STRODE, (play, stride) -> {
            if (changesFormation(stride) && stride.after().formation() == Formation.UNLIMBERED) {
                play.put(
                        JUST_UNLIMBERED,
                        stride.after().id(),
                        true,
                        Audience.side(stride.after().side()));
            }
        });
        book.add(
                Brigade.FIREPOWER,
                (now, fire) ->
                        now.get(JUST_UNLIMBERED, fire.firer().unit().id()).isPresent() ? hurried(fire) : fire);
    }

    static Firepower hurried(Firepower fire) {
        return fire.halved("just unlimbered");
    }

    private static Optional<Refusal> objection(Situation known, Stride stride) {
        Unit guns = stride.after();
        if (stride.entersHex() && Zones.stop(known, guns)) {
            return Refusal.of(RULE, "Limbered guns may not enter an enemy zone of control.");
        }
        boolean alone = changesFormation(stride)
                && guns.formation() == Formation.UNLIMBERED
                && known.board().enemiesTouching(guns.side(), guns.hex()).stream()
                        .anyMatch(Guns::isBrigade)
                && known.board().standsAt(guns.hex()).stream().noneMatch(Guns::isBrigade);
        return alone
                ? Refusal.of(RULE, "Guns unlimber next to an enemy brigade only in the hex of one of their own.")
                : Optional.empty();
    }

    /** It goes by what the gunners know, so that a marker's silence cannot be tried and then undone. */
    private static boolean isExposed(Situation known, Stride stride) {
        Unit guns = stride.before();
        return changesFormation(stride)
                && known.board()
                        .findNear(
                                guns.hex(),
                                Aim.longestRange(known, Arm.INFANTRY),
                                enemy -> known.board().areHostile(guns.side(), enemy.side())
                                        && enemy.knownArm().map(Arm::isBrigade).orElse(true)
                                        && Aim.mightFireOn(known, enemy, guns.hex()))
                        .isPresent();
    }

    private static Optional<Refusal> drawFire(Play play, Stride stride) {
        Unit guns = stride.before();
        if (!changesFormation(stride)) {
            return Optional.empty();
        }
        if (isExposed(play.knownTo(guns.seat()), stride)) {
            play.tell(
                    Audience.side(guns.side()),
                    News.report(RULE, guns.name() + "'s teams are within musket range.")
                            .at(guns.hex()));
        }
        Unit limbered = guns.with(guns.position().formed(Formation.LIMBERED));
        Stand caught = limbered.stands().get(0);
        for (List<Stand> firers : musketeers(play, caught)) {
            Unit now = play.unit(guns.id());
            play.update(now.with(limbered.position()));
            FireResolution.resolveOn(play, firers, caught);
            now = play.unit(guns.id());
            if (!now.isOnMap() || !now.hex().equals(guns.hex()) || now.morale() == MoraleState.ROUTED) {
                Exertion.change(play, now, exertion -> exertion.finishing("has been driven off in this turn"));
                return Refusal.of(RULE, "It is driven off by musketry.");
            }
        }
        return Optional.empty();
    }

    /** The brigades' stands whose standing fire takes in some guns, side by side. */
    private static Collection<List<Stand>> musketeers(Play play, Stand guns) {
        return play.board().stands().stream()
                .filter(stand -> isBrigade(stand)
                        && play.board().areHostile(stand.side(), guns.side())
                        && stand.hex().distanceTo(guns.hex()) <= Aim.longestRange(play, Arm.INFANTRY))
                .filter(stand -> {
                    Situation known = play.knownTo(stand.unit().seat());
                    return Aim.targets(known, stand).contains(guns.hex())
                            && StandingFire.of(known, stand.unit()).covers(known, stand, guns.hex())
                            && StandingFire.opensOn(known, stand.side(), guns.side());
                })
                .collect(Collectors.groupingBy(Stand::side, TreeMap::new, Collectors.toList()))
                .values();
    }

    private static boolean changesFormation(Stride stride) {
        return stride.after().arm() == Arm.ARTILLERY
                && stride.after().isTroops()
                && stride.before().formation() != stride.after().formation();
    }

    private static boolean isBrigade(Piece piece) {
        return piece.isTroops() && piece.knownArm().orElseThrow().isBrigade();
    }
}
