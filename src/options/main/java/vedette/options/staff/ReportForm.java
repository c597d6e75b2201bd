package vedette.options.staff;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.scenario.Seat;
import vedette.api.sheet.Compass;
import vedette.api.sheet.Message;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.engine.piece.Unit;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;

/** In a game of sheets, the form of a field player's report, and {@code message SEAT FIELD...} for one that is on paper. */
final class ReportForm {
    private static final int MOST_BRIGADES = 12;

    private ReportForm() {}

    static void install(Installer book) {
        new Aid("Messages", "Enter a player's report", "message")
                .install(
                        book,
                        ReportForm::entered,
                        truth -> Stream.concat(Stream.of(sender(truth)), questions().stream())
                                .toList());
    }

    private static Question sender(Situation truth) {
        return Question.choice(
                "From",
                truth.scenario().seats().stream()
                        .map(seat -> Question.Choice.of(seat.name(), seat.id()))
                        .toList());
    }

    static List<Question> questions() {
        return List.of(
                Ask.constant("About", List.of(Message.Kind.ENEMY, Message.Kind.OWN), "about"),
                Question.text("A hex, or a place", "at"),
                Ask.orNone("Not said", Ask.constant("Arm", Message.ARMS, "arm")),
                Ask.orNone("Not said", Ask.number("Brigades, or batteries", 1, MOST_BRIGADES, "strength")),
                Ask.orNone(
                        "Not said",
                        Ask.among(
                                "Heading",
                                Stream.of(Compass.values()).map(Compass::name).toList(),
                                "heading")),
                Ask.orNone("Nothing", Ask.constant("Asks for", List.of(Message.Request.values()), "request")),
                Question.text("Words", "saying"));
    }

    private static Verdict<Intent> entered(Situation truth, Words words) {
        List<Seat> field = truth.scenario().seats();
        Seat from = words.next(
                "one of " + field.stream().map(Seat::id).collect(Collectors.joining(", ")),
                word -> Names.find(word, field, Seat::id, Seat::name));
        Seat to = StaffSeats.headquarters(truth, from.side());
        String sender = truth.units().stream()
                .filter(unit -> unit.isInPlay() && unit.seat().equals(from.id()))
                .max(Comparator.comparing(unit -> unit.profile().stars()))
                .map(Unit::name)
                .orElse(from.name());
        Message message = MessageWords.read(truth, words, Message.blank(Message.Kind.OWN, sender, truth.clock()));
        return Intent.allow(
                () -> Preview.of("A message to " + to.name(), new Reason("Reads", message.reads(truth.map()))),
                play -> MessageInTransit.send(play, from, to, message));
    }
}
