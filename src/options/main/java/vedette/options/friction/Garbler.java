package vedette.options.friction;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vedette.api.army.Arm;
import vedette.api.map.BattleMap;
import vedette.api.map.Facing;
import vedette.api.map.Hex;
import vedette.api.map.Place;
import vedette.api.scenario.Timetable;
import vedette.api.sheet.Compass;
import vedette.api.sheet.Message;
import vedette.engine.rule.Situation;
import vedette.options.staff.Remarks;

/**
 * Gets a message wrong in the way that its fate says, and so that it still could be true.
 *
 * @param side the side whose message it is
 */
record Garbler(Situation truth, String side, GarblingDice garbling) {
    private static final int A_TURN = 30;
    private static final int LANDMARK_RANGE = 4;

    Optional<Message> garble(Message message, MessageFate fate) {
        return distorted(message, fate)
                .map(wrong -> fate == MessageFate.AS_SENT
                                || Remarks.of(message.text()).isPresent()
                                || Remarks.of(wrong.text()).isPresent()
                        ? wrong
                        : wrong.saying(new LostWords(garbling).from(message.text(), wrong.text(), fate)));
    }

    private Optional<Message> distorted(Message message, MessageFate fate) {
        return switch (fate) {
            case AS_SENT -> Optional.of(message);
            case MILDLY_WRONG ->
                Optional.of(apply(
                        message,
                        new Distortion(
                                displacement(message, 1, 2),
                                garbling.oneIn(2) && message.place().isPresent() ? 0 : A_TURN,
                                Distortion.Size.SAME,
                                0,
                                arm -> arm,
                                name -> name)));
            case EXAGGERATED -> Optional.of(exaggerated(message));
            case UNDERSTATED -> Optional.of(understated(message));
            case VAGUE -> Optional.of(vague(message));
            case BADLY_WRONG -> Optional.of(badlyWrong(message));
            case LOST -> Optional.empty();
        };
    }

    private Message exaggerated(Message message) {
        Message grown = apply(
                message, Distortion.ofSize(garbling.oneIn(2) ? Distortion.Size.LARGER : Distortion.Size.MUCH_LARGER));
        if (isStockSighting(message) && message.arm().isEmpty()) {
            return grown.of(Optional.of(Arm.INFANTRY), Math.max(grown.strength(), 2 + garbling.below(2)))
                    .saying(Remarks.DEPLOYED.pick(garbling.below(Remarks.VARIETIES)));
        }
        return Remarks.step(grown, 1, garbling.below(Remarks.VARIETIES));
    }

    private Message understated(Message message) {
        Message shrunk = apply(message, Distortion.ofSize(Distortion.Size.SMALLER));
        if (isStockSighting(message) && message.strength() <= 1) {
            return shrunk.of(Optional.empty(), 0).going(Optional.empty()).saying(Remarks.SLIGHT);
        }
        return Remarks.step(shrunk, -1, garbling.below(Remarks.VARIETIES));
    }

    /** Whether it reports the enemy with no words of the player's own, which other fields would have to agree with. */
    private static boolean isStockSighting(Message message) {
        return message.kind() == Message.Kind.ENEMY
                && (message.text().isEmpty() || Remarks.of(message.text()).isPresent());
    }

    /** The place becomes the nearest landmark, and the report reads as one of troops who were not made out. */
    private Message vague(Message message) {
        UnaryOperator<Hex> landmark = hex -> truth.map()
                .nearestPlace(hex)
                .map(Place::hex)
                .filter(named -> named.distanceTo(hex) <= LANDMARK_RANGE)
                .orElse(hex);
        Message blurred = apply(
                        message, new Distortion(landmark, 0, Distortion.Size.VAGUE, 0, arm -> arm, name -> name))
                .of(Optional.empty(), 0)
                .going(Optional.empty());
        boolean stock = Remarks.of(message.text()).isPresent();
        if (message.kind() == Message.Kind.OWN) {
            return stock ? blurred.saying("") : blurred.asking(Optional.empty());
        }
        return stock && message.kind() == Message.Kind.ENEMY
                ? blurred.saying(Remarks.UNCLEAR.pick(garbling.below(Remarks.VARIETIES)))
                : blurred;
    }

    private Message badlyWrong(Message message) {
        List<Arm> arms = Message.ARMS.stream()
                .filter(arm -> truth.units().stream()
                        .anyMatch(unit -> unit.arm() == arm && !unit.side().equals(side)))
                .toList();
        int armTurn = garbling.below(2) * (1 + garbling.below(2));
        Distortion.Size size = garbling.any(
                        List.of(Distortion.Size.SAME, Distortion.Size.LARGER, Distortion.Size.SMALLER))
                .orElseThrow();
        SimilarNames names = new SimilarNames(truth, garbling.below(Remarks.VARIETIES));
        Message wrong = apply(
                message,
                new Distortion(
                        displacement(message, 4, 8),
                        A_TURN * garbling.below(2),
                        size,
                        wrongWay(message),
                        arm -> arms.contains(arm) ? arms.get((arms.indexOf(arm) + armTurn) % arms.size()) : arm,
                        names::another));
        boolean fromTheField = message.kind() != Message.Kind.QUESTION && message.kind() != Message.Kind.PRELIMINARY;
        return fromTheField && garbling.oneIn(2)
                ? wrong.from(names.anotherSender(side, message.sender()), wrong.time())
                : wrong;
    }

    /** How many eighths to turn. A heading that a counter could face stays one, or it would be known for garbled. */
    private int wrongWay(Message message) {
        List<Compass> faced = Stream.of(Facing.values()).map(Compass::of).toList();
        return garbling.any(IntStream.rangeClosed(2, 6)
                        .boxed()
                        .filter(eighths -> message.heading()
                                .filter(faced::contains)
                                .map(way -> faced.contains(way.turned(eighths)))
                                .orElse(true))
                        .toList())
                .orElseThrow();
    }

    private Message apply(Message message, Distortion distortion) {
        Timetable timetable = truth.scenario().timetable();
        LocalDateTime earlier = message.time().minusMinutes(distortion.minutes());
        boolean wasATurn = Stream.iterate(timetable.start(), time -> !time.isAfter(earlier), timetable::after)
                .anyMatch(earlier::equals);
        return message.from(message.sender(), wasATurn ? earlier : message.time())
                .at(message.place().map(distortion.place()))
                .of(
                        message.arm().map(distortion.arm()),
                        Math.min(Message.MOST_STRENGTH, distortion.size().of(message.strength())))
                .going(message.heading().map(way -> way.turned(distortion.eighths())))
                .saying(
                        Remarks.of(message.text()).isPresent()
                                ? message.text()
                                : new Rewording(truth, distortion).apply(message.text()));
    }

    /** Every hex moves the same way; or the opposite way, if that would take it off the map. */
    private UnaryOperator<Hex> displacement(Message message, int least, int most) {
        BattleMap map = truth.map();
        Hex anchor = message.place()
                .or(() -> Rewording.firstHex(map, message.text()))
                .orElse(map.grid().middle());
        List<Hex> near = map.within(anchor, most).stream()
                .filter(hex -> !hex.equals(anchor))
                .toList();
        Hex to = garbling.any(near.stream()
                        .filter(hex -> hex.distanceTo(anchor) >= least)
                        .toList())
                .or(() -> garbling.any(near))
                .orElse(anchor);
        int across = to.q() - anchor.q();
        int down = to.r() - anchor.r();
        return hex -> Stream.of(hex.shifted(across, down), hex.shifted(-across, -down))
                .filter(map::contains)
                .findFirst()
                .orElse(hex);
    }
}
