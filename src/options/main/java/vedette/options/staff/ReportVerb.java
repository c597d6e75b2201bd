package vedette.options.staff;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Question;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.sheet.Message;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;

/** {@code report [to SEAT] [on HEX] FIELD...}: a message to headquarters, or to another field player. {@code on} fills it in from the map. */
final class ReportVerb implements Aside {
    @Override
    public boolean serves(Seat seat) {
        return !seat.offMap();
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        return Verdict.unless(ReportFiller.cannotSend(sitting), () -> {
            Seat to = receiver(sitting, words);
            if (!words.hasMore()) {
                throw new BadInput(
                        "In \"report\": expected \"on\" and a hex, or some of about, from, time, at, arm, strength, heading, request and saying.");
            }
            return MessageInTransit.sending(sitting, to, message(sitting, words));
        });
    }

    /** What is filled in from the map must not change while the command is in the post. */
    @Override
    public Command spelledOut(Sitting sitting, Command command) {
        Words words = new Words(sitting, command);
        Seat to = receiver(sitting, words);
        Message message = message(sitting, words);
        return (to.offMap() ? Command.of(command.verb()) : Command.of(command.verb(), "to", to.id()))
                .and("from", message.sender())
                .and(MessageWords.of(message, sitting.map()).toArray(String[]::new));
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        if (!sitting.hasMap()) {
            return List.of(Offer.of(Offer.Kind.FORCE, "Report to headquarters…", Command.of("report", "about", "own"))
                    .asking(ReportForm.questions()));
        }
        Stream<Offer> colleagues = colleagues(sitting).stream()
                .map(seat -> Offer.of(
                        Offer.Kind.FORCE,
                        seat.id(),
                        "Report to " + seat.name() + "…",
                        Command.of("report", "to", seat.id(), "on")));
        return Stream.concat(
                        Stream.of(Offer.of(Offer.Kind.FORCE, "Report to headquarters…", Command.of("report", "on"))),
                        colleagues)
                .filter(offer -> ReportFiller.cannotSend(sitting).isEmpty())
                .map(offer -> offer.needingHex().asking(List.of(Question.text("Words", "saying"))))
                .toList();
    }

    private static List<Seat> colleagues(Sitting sitting) {
        return StaffSeats.field(sitting, sitting.side()).stream()
                .filter(seat -> !sitting.inCharge(seat).equals(sitting.seat())
                        && sitting.inCharge(seat).equals(seat))
                .toList();
    }

    private static Seat receiver(Sitting sitting, Words words) {
        Seat headquarters = StaffSeats.headquarters(sitting, sitting.side());
        List<Seat> seats = Stream.concat(Stream.of(headquarters), colleagues(sitting).stream())
                .toList();
        return words.take("to")
                ? words.next(
                        "one of " + seats.stream().map(Seat::id).collect(Collectors.joining(", ")),
                        word -> Names.find(word, seats, Seat::id, Seat::name))
                : headquarters;
    }

    private static Message message(Sitting sitting, Words words) {
        if (sitting.hasMap() && words.take("on")) {
            return MessageWords.read(sitting, words, ReportFiller.report(sitting, words.hex()));
        }
        Unit senior = Collections.max(
                sitting.commanded().stream().filter(unit -> !unit.decoy()).toList(),
                Comparator.comparing(unit -> unit.profile().stars()));
        return MessageWords.read(sitting, words, Message.blank(Message.Kind.OWN, senior.name(), sitting.clock()));
    }
}
