package vedette.brigade.leaders;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import vedette.api.Names;
import vedette.api.army.Arm;
import vedette.api.army.OrderOfBattle;
import vedette.api.army.UnitProfile;
import vedette.api.map.Hex;
import vedette.brigade.extension.Brigade;
import vedette.brigade.extension.Loss;
import vedette.brigade.morale.Casualties;
import vedette.brigade.movement.FreeLeaders;
import vedette.brigade.turn.PlainSight;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.News;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Policy;
import vedette.engine.rule.Situation;

/** What befalls leaders. Rulebook: Leaders. */
public final class Leaders {
    /** Reactions to a fallen leader whom the umpire has given his post back. */
    public static final Point<BiConsumer<Play, Unit>> RESTORED = new Point<>("leader-restored");

    static final Policy<Map<Integer, Loss.Fate>> FATES = new Policy<>("leader-fates");

    private static final String RULE = "leaders";
    private static final String SUCCESSOR = "successor";

    private Leaders() {}

    /** Rolls for each of a side's leaders in a hex that has taken a loss. */
    public static void checkLoss(Play play, String side, Hex hex, String bySide) {
        for (Stand stand : play.board().standsAt(hex)) {
            if (stand.unit().arm() == Arm.LEADER && stand.side().equals(side)) {
                rollForLoss(play, stand.unit(), bySide);
            }
        }
    }

    /** Rolls for one leader, and gives the roll. */
    static int rollForLoss(Play play, Unit leader, String bySide) {
        int roll = play.roll(6, "leader-loss", leader.id(), Audience.EVERYONE)
                + play.roll(6, "leader-loss", leader.id(), Audience.EVERYONE);
        Loss.Fate fate = play.policy(FATES).get(roll);
        if (fate != null) {
            play.tell(
                    Audience.EVERYONE,
                    News.combat(RULE, leader.name() + " is " + Names.words(fate) + ".")
                            .because("Roll " + roll + ".")
                            .at(leader.hex())
                            .stating(Casualties.eliminated(leader, fate)));
            fall(play, leader, fate, bySide);
        }
        return roll;
    }

    /** Takes the enemy's leaders in a hex, all of whose troops have been captured. */
    public static void captureAt(Play play, Hex hex, String bySide) {
        play.board().standsAt(hex).stream()
                .map(Stand::unit)
                .filter(unit -> unit.arm() == Arm.LEADER
                        && play.board().areHostile(bySide, unit.side())
                        && !FreeLeaders.include(play, unit))
                .forEach(leader -> capture(play, leader, bySide, "His troops are all taken."));
    }

    static void capture(Play play, Unit leader, String bySide, String why) {
        play.tell(
                Audience.EVERYONE,
                News.combat(RULE, leader.name() + " is captured.")
                        .because(why)
                        .at(leader.hex())
                        .stating(Casualties.eliminated(leader, Loss.Fate.CAPTURED)));
        fall(play, leader, Loss.Fate.CAPTURED, bySide);
    }

    /** Takes a leader out of the battle, and starts on his succession. */
    public static void fall(Play play, Unit leader, Loss.Fate fate, String bySide) {
        Casualties.remove(play, leader, fate, 0, bySide);
        play.policy(Brigade.SUCCESSION).accept(play, leader);
    }

    /** Gives a fallen leader his post back, in place of any successor. */
    public static void restore(Play play, Unit fallen) {
        play.unitsOf(fallen.profile().force()).stream()
                .filter(unit -> unit.arm() == Arm.LEADER
                        && unit.isOnMap()
                        && unit.profile().traits().contains(SUCCESSOR))
                .forEach(successor -> play.remove(Unit.SLICE, successor.id()));
        play.update(fallen.with(Presence.ON_MAP)
                .with(fallen.position().at(nearest(play, fallen, unit -> true).orElse(fallen.hex()))));
        Brigade.announce(play, RESTORED, fallen);
    }

    /** Puts a leader rated 1 in a fallen one's post, with the nearest unit of his command. */
    public static void replace(Play play, Unit fallen) {
        UnitProfile was = fallen.profile();
        int number = 2;
        while (play.get(Unit.SLICE, was.force() + number).isPresent()) {
            number++;
        }
        String name = was.traits().contains(SUCCESSOR) ? was.name() : was.name() + "'s deputy";
        UnitProfile profile = new UnitProfile(
                was.force() + number,
                name,
                was.side(),
                was.force(),
                Arm.LEADER,
                1,
                was.morale(),
                0,
                was.stars(),
                List.of(1),
                List.of(SUCCESSOR));
        OrderOfBattle armies = play.scenario().armies();
        nearest(play, fallen, unit -> armies.isWithin(unit.profile().force(), was.force()))
                .or(() -> nearest(play, fallen, unit -> true))
                .ifPresent(hex -> {
                    play.update(new Unit(
                            profile,
                            fallen.seat(),
                            false,
                            Presence.ON_MAP,
                            fallen.position().at(hex),
                            Condition.FRESH));
                    play.tell(
                            Audience.side(was.side()),
                            News.report(RULE, "A successor takes " + fallen.name() + "'s post.")
                                    .because("He is rated 1.")
                                    .at(hex));
                });
    }

    /** The rating of the leader who commands a force, or 0 if it has none in play. */
    public static int ratingOf(Situation situation, String forceId) {
        return situation.unitsOf(forceId).stream()
                .filter(Unit::isInPlay)
                .mapToInt(unit -> unit.profile().rating())
                .max()
                .orElse(0);
    }

    /** A unit that the enemy does not know of comes last, since a leader would give its place away. */
    static Optional<Hex> nearest(Play play, Unit leader, Predicate<Unit> wanted) {
        Set<Hex> plain = PlainSight.stands(play, stand -> stand.side().equals(leader.side())).stream()
                .map(Stand::hex)
                .collect(Collectors.toSet());
        return play.units().stream()
                .filter(unit ->
                        unit.isOnMap() && unit.isTroops() && unit.side().equals(leader.side()) && wanted.test(unit))
                .map(Unit::hex)
                .min(Comparator.comparing((Hex hex) -> !plain.contains(hex))
                        .thenComparing(hex -> hex.distanceTo(leader.hex()))
                        .thenComparing(Comparator.naturalOrder()));
    }
}
