package vedette.brigade.combat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import vedette.api.army.Arm;
import vedette.api.army.FireLevel;
import vedette.api.army.MoraleRating;
import vedette.api.army.MoraleState;
import vedette.api.army.UnitProfile;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.engine.piece.Condition;
import vedette.engine.piece.Contact;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Pose;
import vedette.engine.piece.Position;
import vedette.engine.piece.Presence;
import vedette.engine.piece.Stand;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Situation;

/** Enemy pieces as units, made of what a seat can see and the public order of battle, so that the rules can reckon with them. */
final class SupposedUnits {
    private static final String NO_ID = "";

    private SupposedUnits() {}

    /** Empty for what is not known to fight. An observed marker is taken to be deployed, and to face a hex. */
    static Optional<Stand> of(Situation known, Piece piece, Hex towards) {
        if (piece instanceof Stand stand) {
            return Optional.of(stand);
        }
        int whole = ((Contact) piece).shown().map(Contact.Shown::wholeLevel).orElse(piece.level());
        return piece.knownArm()
                .filter(arm -> arm.fights() && !piece.hex().equals(towards))
                .map(arm -> {
                    Pose pose = piece.pose()
                            .orElseGet(() ->
                                    new Pose(arm.deployed(), Facing.towards(piece.hex(), towards), MoraleState.NORMAL));
                    Optional<UnitProfile> listed = known.scenario().armies().units().stream()
                            .filter(unit -> unit.side().equals(piece.side())
                                    && unit.arm() == arm
                                    && unit.name().equals(piece.label()))
                            .findFirst();
                    int strength = arm == Arm.ARTILLERY
                            ? whole
                            : IntStream.iterate(1, points -> points + 1)
                                    .filter(points -> FireLevel.of(points) >= Math.min(whole, 3 * FireLevel.A))
                                    .findFirst()
                                    .orElseThrow();
                    UnitProfile profile = new UnitProfile(
                            NO_ID,
                            piece.label(),
                            piece.side(),
                            listed.map(UnitProfile::force).orElseGet(() -> army(known, piece.side())),
                            arm,
                            strength,
                            listed.map(UnitProfile::morale).orElse(MoraleRating.C),
                            strength,
                            0,
                            List.of(),
                            listed.map(UnitProfile::traits).orElse(List.of()));
                    Unit unit = new Unit(
                            profile,
                            known.scenario().seats().stream()
                                    .filter(seat -> seat.side().equals(piece.side()))
                                    .findFirst()
                                    .orElseThrow()
                                    .id(),
                            false,
                            Presence.ON_MAP,
                            new Position(List.of(piece.hex()), pose.formation(), pose.facing(), 0),
                            Condition.FRESH.withMorale(pose.morale()));
                    return new Stand(unit, 0, piece.hex(), piece.level());
                });
    }

    /** A nameless unit is put directly under its side's highest command. */
    private static String army(Situation known, String side) {
        return known.scenario().armies().forces().stream()
                .filter(force -> force.side().equals(side) && force.parent().isEmpty())
                .findFirst()
                .orElseThrow()
                .id();
    }
}
