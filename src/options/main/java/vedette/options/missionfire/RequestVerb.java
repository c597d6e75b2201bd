package vedette.options.missionfire;

import java.util.List;
import vedette.api.command.Command;
import vedette.api.command.Offer;
import vedette.api.command.Question;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.sheet.Message;
import vedette.engine.piece.Stand;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Sitting;
import vedette.engine.rule.Words;
import vedette.options.staff.Aside;
import vedette.options.staff.MessageInTransit;
import vedette.options.staff.ReportFiller;
import vedette.options.staff.StaffSeats;

/** {@code request-fire HEX [saying TEXT]}: a hex and a description of the target, and nothing more. */
final class RequestVerb implements Aside {
    @Override
    public boolean serves(Seat seat) {
        return !seat.offMap();
    }

    @Override
    public Verdict<Intent> read(Sitting sitting, Words words) {
        Hex hex = words.hex();
        String text = words.take("saying") ? Aside.text(words) : "";
        return Verdict.unless(ReportFiller.cannotSend(sitting), () -> {
            if (sitting.board().standsAt(hex).stream().anyMatch(Stand::isTroops)) {
                return Verdict.refuse(
                        FireRequests.ID,
                        "Your own troops are at " + sitting.map().label(hex) + ".");
            }
            return MessageInTransit.sending(
                    sitting,
                    StaffSeats.headquarters(sitting, sitting.side()),
                    ReportFiller.report(sitting, hex)
                            .as(Message.Kind.FIRE_REQUEST)
                            .saying(text));
        });
    }

    @Override
    public List<Offer> candidates(Sitting sitting) {
        return ReportFiller.cannotSend(sitting).isPresent()
                ? List.of()
                : List.of(Offer.of(Offer.Kind.FORCE, "Request fire…", Command.of("request-fire"))
                        .needingHex()
                        .asking(List.of(Question.text("The target", "saying"))));
    }
}
