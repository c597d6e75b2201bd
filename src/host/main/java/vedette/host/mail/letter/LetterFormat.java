package vedette.host.mail.letter;

import java.util.List;
import vedette.api.BadInput;
import vedette.api.command.Command;
import vedette.api.mail.Person;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.engine.journal.AddressedDispatch;
import vedette.host.save.RecordFormat;

/** The names by which letters are saved and sent. They are the format: changing one needs a new version. */
public final class LetterFormat {
    private LetterFormat() {}

    public static Object write(Letter letter) {
        return letter.json();
    }

    public static Letter read(JsonFields json) {
        if (!json.has("signature")) {
            return firstFormat(content(json), json.text("outcome"));
        }
        if (json.text("signature").isEmpty()) {
            throw new BadInput("a letter has no signature");
        }
        JsonFields body = json.object("body");
        return new Letter(content(body), body.value(), json.text("signature"), "");
    }

    /** A letter of format 1, whose digest is over these members in this order. */
    public static Letter firstFormat(Letter.Content content, String outcome) {
        JsonObject json = opening(content).with("outcome", outcome);
        Letter.Content plain = new Letter.Content(
                content.previous(),
                content.answers(),
                content.note(),
                content.commands(),
                content.news(),
                List.of(),
                List.of(),
                Person.UNKNOWN,
                Revisions.NONE,
                DirectPart.NONE);
        return new Letter(plain, withNews(json, content.news()).compact(), "", outcome);
    }

    static JsonObject body(Letter.Content content) {
        DirectPart direct = content.direct();
        return withNews(opening(content), content.news())
                .with("withdrawn", content.news().withdrawn())
                .with("returned", content.returned(), number -> new JsonObject().with("number", number))
                .with("otherPlans", content.otherPlans(), LetterFormat::plan)
                .with("name", content.writer().name())
                .with("address", content.writer().address())
                .with("revisions", content.revisions().byRule())
                .with("battle", direct.battle())
                .with("chainEnd", direct.chainEnd())
                .with("linkNumber", direct.number())
                .with("link", direct.link())
                .with("outcomes", direct.outcomes(), LetterFormat::outcome)
                .compact();
    }

    static JsonObject outcome(PlanOutcome outcome) {
        return new JsonObject()
                .with("number", outcome.number())
                .with("revisions", outcome.revisions().byRule())
                .with("state", outcome.state());
    }

    static PlanOutcome readOutcome(JsonFields json) {
        return new PlanOutcome(json.number("number"), readRevisions(json), json.text("state"));
    }

    static JsonObject command(Command command) {
        return new JsonObject()
                .with("verb", command.verb())
                .with("words", command.words())
                .compact();
    }

    static Command readCommand(JsonFields json) {
        return new Command(json.text("verb"), json.texts("words"));
    }

    static JsonObject plan(SeatPlans.Numbered plan) {
        return new JsonObject().with("index", plan.index()).with("commands", plan.orders(), LetterFormat::command);
    }

    static SeatPlans.Numbered readPlan(JsonFields json) {
        return new SeatPlans.Numbered(json.number("index"), json.list("commands", LetterFormat::readCommand));
    }

    static Person readPerson(JsonFields json) {
        return new Person(json.textOrEmpty("name"), json.textOrEmpty("address"));
    }

    public static Revisions readRevisions(JsonFields json) {
        return json.has("revisions") ? new Revisions(json.map("revisions", JsonFields::number)) : Revisions.NONE;
    }

    private static JsonObject opening(Letter.Content content) {
        return new JsonObject()
                .with("previous", link(content.previous()))
                .with("answers", link(content.answers()))
                .with("note", content.note())
                .with("commands", content.commands(), LetterFormat::command);
    }

    public static SeatUpdate readNews(JsonFields json) {
        return new SeatUpdate(
                json.list("effects", RecordFormat::readEffect),
                json.numberOrZero("withdrawn"),
                json.list("dispatches", told -> RecordFormat.readTelling(told).dispatch()),
                json.list("record", RecordFormat::readEvent),
                json.text("scenario"));
    }

    /** All of some news but what it withdraws, which format 1 lacks. */
    public static JsonObject withNews(JsonObject json, SeatUpdate news) {
        return json.with("effects", news.effects(), RecordFormat::effect)
                .with(
                        "dispatches",
                        news.dispatches(),
                        told -> RecordFormat.telling(new AddressedDispatch(List.of(), told)))
                .with("record", news.record(), RecordFormat::event)
                .with("scenario", news.scenario());
    }

    private static Letter.Content content(JsonFields json) {
        return new Letter.Content(
                readLink(json.object("previous")),
                readLink(json.object("answers")),
                json.text("note"),
                json.list("commands", LetterFormat::readCommand),
                readNews(json),
                json.list("returned", plan -> plan.number("number")),
                json.list("otherPlans", LetterFormat::readPlan),
                readPerson(json),
                readRevisions(json),
                new DirectPart(
                        json.textOrEmpty("battle"),
                        json.textOrEmpty("chainEnd"),
                        json.numberOrZero("linkNumber"),
                        json.textOrEmpty("link"),
                        json.list("outcomes", LetterFormat::readOutcome)));
    }

    private static JsonObject link(Letter.Link link) {
        return new JsonObject().with("number", link.number()).with("digest", link.digest());
    }

    private static Letter.Link readLink(JsonFields json) {
        if (json.number("number") < 0) {
            throw new BadInput("a letter's number is below 1");
        }
        return new Letter.Link(json.number("number"), json.text("digest"));
    }
}
