package vedette.options.staff;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import vedette.api.army.Arm;
import vedette.api.army.MoraleState;
import vedette.api.command.Refusal;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.sheet.Compass;
import vedette.api.sheet.Message;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;
import vedette.engine.piece.Piece;
import vedette.engine.piece.Pose;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Audience;
import vedette.engine.rule.Play;
import vedette.engine.rule.Point;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Situation;

/** Fills in a report from what a field player knows of a hex. */
public final class ReportFiller {
    /** The kinds of message, besides a report, that the field sends about an enemy. Noise takes the same forms. */
    public static final Point<Message.Kind> OTHER_SIGHTINGS = new Point<>("other-sightings");

    /** Troops this near to each other are counted as one body. */
    private static final int BODY = 2;

    private static final int ENGAGED_WITHIN = 2;

    private static final Slice<Integer> WHIM = Slice.lasting("off-map-command.whim", Codec.WHOLE);
    private static final int WHIMS = 1_000_000;
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    private ReportFiller() {}

    /** A remark that followed from the place and the time alone would tell headquarters whether those were garbled. */
    static void drawWhims(Play play) {
        for (Seat seat : play.scenario().seats()) {
            play.put(WHIM, seat.id(), play.roll(WHIMS, "whim", seat.id(), Audience.UMPIRE), Audience.seat(seat.id()));
        }
    }

    private static int variety(Sitting sitting, Hex hex) {
        return Long.hashCode(SCATTER
                * (sitting.get(WHIM, sitting.seat().id()).orElse(0)
                        + hex.toString().hashCode()));
    }

    /** Of a unit of his own that is there, or else of the enemy. It comes from the nearest unit that can see it. */
    public static Message report(Sitting sitting, Hex hex) {
        Unit sender = sender(sitting, hex);
        int variety = variety(sitting, hex);
        if (sender.isOnMap() && sender.position().hexes().contains(hex)) {
            return own(sitting, sender, variety);
        }
        Message message = Message.blank(Message.Kind.ENEMY, sender.name(), sitting.clock())
                .at(Optional.of(hex));
        Optional<Piece> seen = sitting.board().enemiesAt(sitting.side(), hex).stream()
                .max(Comparator.comparing(Piece::isTroops).thenComparing(Piece::level));
        Optional<Arm> arm = seen.flatMap(Piece::knownArm).filter(Message.ARMS::contains);
        if (arm.isEmpty()) {
            return message.saying(Remarks.UNCLEAR.pick(variety));
        }
        int units = (int) sitting.contacts().stream()
                .filter(contact -> contact.hex().distanceTo(hex) <= BODY
                        && contact.knownArm().equals(arm)
                        && !contact.tail()
                        && contact.shown().filter(shown -> shown.index() > 0).isEmpty())
                .count();
        Optional<Pose> pose = seen.flatMap(Piece::pose);
        Optional<Compass> heading =
                pose.filter(bearing -> !bearing.formation().fires()).map(bearing -> Compass.of(bearing.facing()));
        Remarks remarks = heading.isPresent() ? Remarks.MARCHING : Remarks.DEPLOYED;
        return message.of(arm, Math.max(1, units)).going(heading).saying(pose.isPresent() ? remarks.pick(variety) : "");
    }

    /** Where a unit is and which way it is going, with no word yet of how it fares. */
    public static Message position(Situation known, Unit unit) {
        return Message.blank(Message.Kind.OWN, unit.name(), known.clock())
                .at(Optional.of(unit.hex()))
                .going(Optional.of(Compass.of(unit.position().facing()))
                        .filter(way -> !unit.formation().fires()));
    }

    /** The unit that a report of a hex would come from. The seat must have one in play. */
    static Unit sender(Sitting sitting, Hex hex) {
        return Collections.min(
                sitting.commanded().stream().filter(unit -> !unit.decoy()).toList(),
                Comparator.comparing((Unit unit) ->
                                !unit.isOnMap() || !unit.position().hexes().contains(hex))
                        .thenComparing(unit -> !unit.isOnMap() || !unit.arm().fights())
                        .thenComparing(unit -> !sitting.sees(unit.hex(), hex))
                        .thenComparing(unit -> unit.hex().distanceTo(hex)));
    }

    /** Why a seat can send nothing, if it cannot. */
    public static Optional<Refusal> cannotSend(Sitting sitting) {
        return sitting.commanded().stream().allMatch(Unit::decoy)
                ? Refusal.of(OffMapCommand.ID, "You have nobody in play to send a message.")
                : Optional.empty();
    }

    private static Message own(Situation known, Unit unit, int variety) {
        Message message = position(known, unit);
        if (unit.isWrecked() || unit.morale().atLeastAsBadAs(MoraleState.DISORGANIZED)) {
            return message.asking(Optional.of(Message.Request.HELP)).saying(Remarks.PRESSED.pick(variety));
        }
        if (unit.condition().lowOnAmmunition()) {
            return message.asking(Optional.of(Message.Request.AMMUNITION)).saying(Remarks.SHORT.pick(variety));
        }
        boolean engaged = known.board().enemiesOf(unit.side()).stream()
                .anyMatch(enemy -> enemy.isTroops() && enemy.hex().distanceTo(unit.hex()) <= ENGAGED_WITHIN);
        return message.saying((engaged ? Remarks.ENGAGED : Remarks.QUIET).pick(variety));
    }
}
