package vedette.brigade.movement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Fraction;
import vedette.api.army.Arm;
import vedette.api.map.Hex;
import vedette.brigade.turn.Exertion;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Situation;

/** Which leaders ride with a unit when it leaves their hex. Rulebook: Leaders. */
final class Escort {
    /** For each leader, the unit that he has set out with in this turn. */
    private static final Slice<String> COMPANION = Slice.forOneTurn("movement.companion", Codec.TEXT);

    private Escort() {}

    /** The leaders who would be left with no friendly piece. */
    static List<Unit> leftAlone(Situation situation, Unit before, Unit after) {
        List<Stand> others = situation.board().standsAt(before.hex()).stream()
                .filter(stand -> stand.unit().seat().equals(before.seat())
                        && !stand.isTail()
                        && !stand.unit().id().equals(before.id()))
                .toList();
        return leaders(situation, before, after)
                .filter(leader -> others.stream().allMatch(Stand::isStaff))
                .toList();
    }

    /**
     * The leaders who ride on with a moving unit, and pays for their ride. One sets out with a unit of his own command
     * that would leave him alone, and keeps with it for as long as he has movement points.
     */
    static List<Unit> onTheMarch(Play play, Unit before, Unit after) {
        List<Unit> settingOut = Exertion.of(play, before).marched() ? List.of() : leftAlone(play, before, after);
        List<Unit> riders = new ArrayList<>();
        for (Unit leader : leaders(play, before, after).toList()) {
            boolean goes = play.get(COMPANION, leader.id()).equals(Optional.of(before.id()))
                    || (settingOut.contains(leader)
                            && play.scenario()
                                    .armies()
                                    .isWithin(
                                            before.profile().force(),
                                            leader.profile().force()));
            Optional<Fraction> fare = fare(play, leader, after.hex());
            if (goes && fare.isPresent()) {
                play.put(COMPANION, leader.id(), before.id(), Audience.side(leader.side()));
                Exertion.change(play, leader, exertion -> exertion.spending(fare.get(), true));
                riders.add(leader);
            }
        }
        return riders;
    }

    /** What a step costs a leader, if he can afford it. A column that turns about leaves him where he is. */
    private static Optional<Fraction> fare(Situation situation, Unit leader, Hex to) {
        Fraction left = Strides.allowance(situation, leader)
                .minus(Exertion.of(situation, leader).spent());
        return Optional.of(to)
                .filter(hex -> hex.distanceTo(leader.hex()) == 1)
                .flatMap(hex -> situation
                        .policy(Ground.POLICY)
                        .passage(Mover.LEADER, leader.hex(), hex)
                        .cheapest())
                .filter(cost -> !cost.exceeds(left));
    }

    private static Stream<Unit> leaders(Situation situation, Unit before, Unit after) {
        if (!before.isOnMap() || before.arm().isStaff() || before.hex().equals(after.hex())) {
            return Stream.empty();
        }
        return situation.board().standsAt(before.hex()).stream()
                .map(Stand::unit)
                .filter(unit -> unit.arm() == Arm.LEADER && unit.seat().equals(before.seat()));
    }
}
