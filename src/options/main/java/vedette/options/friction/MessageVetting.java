package vedette.options.friction;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vedette.api.Names;
import vedette.api.command.Preview;
import vedette.api.command.Question;
import vedette.api.command.Reason;
import vedette.api.command.Verdict;
import vedette.api.map.Hex;
import vedette.api.scenario.Seat;
import vedette.api.scenario.Side;
import vedette.api.sheet.Message;
import vedette.api.sheet.QueueRow;
import vedette.brigade.aid.Aid;
import vedette.brigade.aid.Ask;
import vedette.engine.rule.Display;
import vedette.engine.rule.Engine;
import vedette.engine.rule.Installer;
import vedette.engine.rule.Intent;
import vedette.engine.rule.Situation;
import vedette.engine.rule.Words;
import vedette.options.staff.MessageInTransit;
import vedette.options.staff.MessageWords;
import vedette.options.staff.Serial;
import vedette.options.staff.StaffSeats;

/** The umpire's queue, and what he may do to a message that is in it. */
record MessageVetting(Periods periods) {
    private static final String RULE = MessageFriction.ID;

    void install(Installer book) {
        book.ruling("amend", MessageVetting::amend);
        book.ruling(
                "strike",
                (truth, words) -> queued(truth, words)
                        .then(traffic -> Intent.allow(
                                "Strike out no. " + traffic.number(),
                                play -> traffic.toArriveAs(Optional.empty(), "struck out by the umpire")
                                        .in(MessageInTransit.State.LOST, traffic.waits())
                                        .store(play))));
        book.ruling(
                "accept",
                (truth, words) -> queued(truth, words)
                        .then(traffic -> traffic.state() == MessageInTransit.State.PROPOSED
                                ? Intent.allow(
                                        "Accept no. " + traffic.number(),
                                        play -> traffic.in(MessageInTransit.State.WAITING, 0)
                                                .store(play))
                                : Verdict.refuse(RULE, "No. " + traffic.number() + " is already waiting to go.")));
        book.ruling("noise", this::noise);
        book.add(Engine.DISPLAYS, MessageVetting::show);
    }

    /** The forms, for an umpire who has no desk at hand. */
    static void offer(Installer book) {
        new Aid("Messages", "Reword a message", "amend")
                .offer(
                        book,
                        truth -> List.of(
                                numbers(truth),
                                Question.tick("Start from what was sent", "original"),
                                Question.text("A hex, or a place", "at"),
                                Question.text("Words", "saying")));
        new Aid("Messages", "Strike out a message", "strike").offer(book, truth -> List.of(numbers(truth)));
        new Aid("Messages", "Let some noise go", "accept").offer(book, truth -> List.of(numbers(truth)));
        new Aid("Messages", "Propose some noise", "noise").offer(book, truth -> List.of(Ask.side("For", truth)));
    }

    private static Question numbers(Situation truth) {
        return Ask.among(
                "Number",
                queue(truth).map(traffic -> Integer.toString(traffic.number())).toList());
    }

    /** Fields that are not given stay as they would have arrived; or as they were sent, after {@code original}. */
    private static Verdict<Intent> amend(Situation truth, Words words) {
        return queued(truth, words).then(traffic -> {
            Message start =
                    words.take("original") ? traffic.sent() : traffic.arriving().orElse(traffic.sent());
            Message amended = MessageWords.read(truth, words, start);
            return Intent.allow(
                    () -> Preview.of(
                                    "No. " + traffic.number() + " will arrive so",
                                    new Reason("Reads", amended.reads(truth.map())))
                            .about(amended),
                    play -> traffic.toArriveAs(Optional.of(amended), "edited by the umpire")
                            .in(MessageInTransit.State.WAITING, traffic.waits())
                            .store(play));
        });
    }

    private Verdict<Intent> noise(Situation truth, Words words) {
        Side side = words.side();
        Seat headquarters = StaffSeats.headquarters(truth, side.id());
        if (!words.hasMore()) {
            return FalseMessages.idlers(truth, side.id()).isEmpty()
                    ? Verdict.refuse(
                            RULE, "The " + side.name() + " side has no unit on the map that is out of contact.")
                    : Intent.allow(
                            "Propose some noise for " + headquarters.name(),
                            play -> periods.invent(play, headquarters, MessageInTransit.State.PROPOSED));
        }
        Message message = MessageWords.read(truth, words, Message.blank(Message.Kind.OWN, "", truth.clock()));
        if (truth.units().stream()
                .noneMatch(unit -> unit.side().equals(side.id()) && unit.name().equals(message.sender()))) {
            return Verdict.refuse(
                    RULE, "Noise must come from a unit of the " + side.name() + " side: say \"from\" and its name.");
        }
        return Intent.allow(
                () -> Preview.of("Noise for " + headquarters.name(), new Reason("Reads", message.reads(truth.map())))
                        .about(message),
                play -> periods.enter(play, MessageInTransit.of(play, "", headquarters.id(), message)));
    }

    private static Verdict<MessageInTransit> queued(Situation truth, Words words) {
        int number = Serial.read(words);
        return queue(truth)
                .filter(traffic -> traffic.number() == number)
                .findFirst()
                .map(Verdict::allow)
                .orElseGet(() -> Verdict.refuse(RULE, "Message no. " + number + " is not in the queue."));
    }

    private static Stream<MessageInTransit> queue(Situation truth) {
        return MessageInTransit.all(truth).stream()
                .filter(traffic -> traffic.state() == MessageInTransit.State.WAITING
                        || traffic.state() == MessageInTransit.State.PROPOSED);
    }

    /** Two rows for each message: as it was sent, and as it will arrive. */
    private static void show(Display display) {
        if (!StaffSeats.isUmpire(display)) {
            return;
        }
        Situation truth = display.known();
        display.track("period", "Period", Periods.ended(truth) + 1, Periods.ended(truth) + 1);
        Display.Rows rows = display.sheet(
                "queue",
                "Messages waiting",
                Stream.concat(Stream.of("No.", "By", "To", "State", "Waits", "Copy"), Message.HEADINGS.stream())
                        .toArray(String[]::new));
        queue(truth).forEach(traffic -> {
            QueueRow row = new QueueRow(
                    traffic.number(),
                    traffic.origin(truth),
                    StaffSeats.of(truth, traffic.to()),
                    traffic.state() == MessageInTransit.State.PROPOSED,
                    traffic.waits(),
                    Periods.MOST_WAITS,
                    traffic.fate(),
                    traffic.sent(),
                    traffic.censored(truth));
            add(rows, truth, traffic, "original", Optional.of(row.sent()), Optional.of(row));
            add(rows, truth, traffic, row.fate(), row.arriving(), Optional.empty());
        });
    }

    private static void add(
            Display.Rows rows,
            Situation truth,
            MessageInTransit traffic,
            String copy,
            Optional<Message> message,
            Optional<QueueRow> record) {
        Stream<String> cover = Stream.of(
                Integer.toString(traffic.number()),
                traffic.origin(truth),
                StaffSeats.of(truth, traffic.to()).name(),
                Names.words(traffic.state()),
                traffic.waits() + " of " + Periods.MOST_WAITS,
                copy);
        List<String> fields =
                message.map(whole -> whole.cells(truth.map())).orElse(Collections.nCopies(Message.HEADINGS.size(), ""));
        List<String> cells = Stream.concat(cover, fields.stream()).toList();
        List<Hex> place = message.flatMap(Message::place).stream().toList();
        record.ifPresentOrElse(row -> rows.add(row, cells, place), () -> rows.add(cells, place));
    }
}
