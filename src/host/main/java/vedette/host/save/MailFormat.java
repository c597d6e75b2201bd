package vedette.host.save;

import java.util.List;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.session.MailGame;
import vedette.engine.journal.Telling;
import vedette.host.json.JsonObject;
import vedette.host.json.Members;
import vedette.host.mail.keys.Address;

/** The names by which mail is saved and sent. They are the format: changing one needs a new version. */
final class MailFormat {
    static final String BINDING = "mail";
    static final String SENT = "sent";
    static final String RECEIVED = "received";

    private MailFormat() {}

    static JsonObject write(SaveRecord record) {
        if (record instanceof SaveRecord.Bound bound) {
            Binding binding = bound.binding();
            return RecordFormat.typed(BINDING)
                    .with("game", binding.game())
                    .with("kind", binding.kind())
                    .with("seat", binding.seat())
                    .with("key", binding.key())
                    .with("ticket", binding.ticket());
        }
        if (record instanceof SaveRecord.Sealed sealed) {
            return RecordFormat.typed("sealed").with("data", sealed.data());
        }
        if (record instanceof SaveRecord.Sent sent) {
            return RecordFormat.typed(SENT).with("to", sent.to()).with("letter", letter(sent.letter()));
        }
        if (record instanceof SaveRecord.Received received) {
            return RecordFormat.typed(RECEIVED)
                    .with("from", received.from())
                    .with("signing", received.address().signing())
                    .with("sealing", received.address().sealing())
                    .with("letter", letter(received.letter()));
        }
        SaveRecord.Planned planned = (SaveRecord.Planned) record;
        return RecordFormat.typed("plan")
                .with("kept", planned.kept())
                .with("added", planned.added(), MailFormat::command);
    }

    static SaveRecord read(Members json) {
        return switch (json.text("type")) {
            case BINDING ->
                new SaveRecord.Bound(new Binding(
                        json.text("game"),
                        Names.constant(MailGame.Kind.class, json.text("kind"))
                                .orElseThrow(() -> new BadInput("the kind of game is unknown")),
                        json.text("seat"),
                        json.text("key"),
                        json.text("ticket")));
            case "sealed" -> new SaveRecord.Sealed(json.text("data"));
            case SENT -> new SaveRecord.Sent(json.text("to"), readLetter(json.object("letter")));
            case RECEIVED ->
                new SaveRecord.Received(
                        json.text("from"),
                        new Address(json.text("signing"), json.text("sealing")),
                        readLetter(json.object("letter")));
            case "plan" -> new SaveRecord.Planned(json.number("kept"), json.list("added", MailFormat::readCommand));
            default -> throw new BadInput("the record's type is unknown");
        };
    }

    static JsonObject parcel(Parcel parcel) {
        return new JsonObject()
                .with("nonce", parcel.ticket())
                .with("game", parcel.opening().map(RecordFormat::write))
                .with("rules", RecordFormat.write(new SaveRecord.Rules(parcel.rules())))
                .with("letters", parcel.letters(), MailFormat::letter)
                .compact();
    }

    static Parcel readParcel(Members json) {
        List<Letter> letters = json.list("letters", MailFormat::readLetter);
        for (int index = 1; index < letters.size(); index++) {
            if (!letters.get(index).previous().equals(letters.get(index - 1).link())) {
                throw new BadInput("its letters do not follow one another");
            }
        }
        if (letters.isEmpty()) {
            throw new BadInput("it holds no letter");
        }
        return new Parcel(
                json.text("nonce"),
                json.optional("game").map(present -> part(json, "game", SaveRecord.Opening.class)),
                part(json, "rules", SaveRecord.Rules.class).choice(),
                letters);
    }

    static JsonObject letter(Letter letter) {
        return new JsonObject()
                .with("previous", link(letter.previous()))
                .with("answers", link(letter.answers()))
                .with("note", letter.note())
                .with("commands", letter.commands(), MailFormat::command)
                .with("outcome", letter.outcome())
                .with("effects", letter.news().effects(), RecordFormat::effect)
                .with(
                        "dispatches",
                        letter.news().dispatches(),
                        dispatch -> RecordFormat.telling(new Telling(List.of(), dispatch)))
                .with("record", letter.news().record(), RecordFormat::event)
                .with("scenario", letter.news().scenario())
                .compact();
    }

    private static Letter readLetter(Members json) {
        return new Letter(
                readLink(json.object("previous")),
                readLink(json.object("answers")),
                json.text("note"),
                json.list("commands", MailFormat::readCommand),
                json.text("outcome"),
                new Knowledge.News(
                        json.list("effects", RecordFormat::readEffect),
                        json.list(
                                "dispatches",
                                told -> RecordFormat.readTelling(told).dispatch()),
                        json.list("record", RecordFormat::readEvent),
                        json.text("scenario")));
    }

    private static <T extends SaveRecord> T part(Members json, String name, Class<T> kind) {
        SaveRecord record = RecordFormat.read(json.object(name));
        if (!kind.isInstance(record)) {
            throw new BadInput("\"" + name + "\" holds the wrong kind of record");
        }
        return kind.cast(record);
    }

    private static JsonObject link(Letter.Link link) {
        return new JsonObject().with("number", link.number()).with("digest", link.digest());
    }

    private static Letter.Link readLink(Members json) {
        return new Letter.Link(json.number("number"), json.text("digest"));
    }

    private static JsonObject command(Command command) {
        return new JsonObject()
                .with("verb", command.verb())
                .with("words", command.words())
                .compact();
    }

    private static Command readCommand(Members json) {
        return new Command(json.text("verb"), json.texts("words"));
    }
}
