package vedette.host.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vedette.api.BadInput;
import vedette.api.Names;
import vedette.api.command.Command;
import vedette.api.command.Dispatch;
import vedette.api.fact.Fact;
import vedette.api.map.Hex;
import vedette.api.play.Strength;
import vedette.content.json.JsonFields;
import vedette.content.json.JsonObject;
import vedette.engine.data.Codec;
import vedette.engine.data.Value;
import vedette.engine.journal.AddressedDispatch;
import vedette.engine.journal.Dice;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;
import vedette.engine.journal.FactCodec;
import vedette.engine.journal.LogEnd;
import vedette.engine.journal.Roll;
import vedette.engine.referee.RuleChoice;
import vedette.engine.rule.Posting;

/** The names by which records are saved. They are the format: changing one needs a new version. */
public final class RecordFormat {
    static final String DESK_LOCK = "desk-lock";
    static final String RULES = "rules";
    static final String DICE = "dice";
    static final String SNAPSHOT = "snapshot";
    static final String COMPUTER = "computer";

    /** The members of an entry that a seat's log can do without. */
    static final Set<String> BESIDE_THE_LOG = Set.of("effects", "rolls", "postings");

    private static final Map<String, Dispatch.Kind> KINDS =
            Stream.of(Dispatch.Kind.values()).collect(Collectors.toUnmodifiableMap(Names::id, kind -> kind));

    private RecordFormat() {}

    public static JsonObject write(SaveRecord record) {
        if (record instanceof SaveRecord.Opening opening) {
            return typed("game")
                    .with("secret", opening.secret())
                    .with("seeded", opening.seeded())
                    .with("files", opening.files());
        }
        if (record instanceof SaveRecord.Rules rules) {
            return typed(RULES)
                    .with("revisions", rules.choice().revisions())
                    .with("settings", rules.choice().settings());
        }
        if (record instanceof SaveRecord.Played played) {
            return entry(played.entry());
        }
        if (record instanceof SaveRecord.Undone undone) {
            return typed("undo").with("seat", undone.seat());
        }
        if (record instanceof SaveRecord.DeskLock lock) {
            return typed(DESK_LOCK).with("hash", lock.hash());
        }
        if (record instanceof SaveRecord.ComputerSeats computer) {
            SortedMap<String, String> seats = new TreeMap<>();
            computer.seats().forEach((seat, strength) -> seats.put(seat, Names.id(strength)));
            return typed(COMPUTER).with("seats", seats);
        }
        if (record instanceof SaveRecord.Snapshot snapshot) {
            JsonObject json = typed(SNAPSHOT).with("effects", snapshot.effects(), RecordFormat::effect);
            return snapshot.logs().isEmpty() ? json : json.with("logs", logEnds(snapshot.logs()));
        }
        if (record instanceof SaveRecord.NewDice dice) {
            return typed(DICE).with("secret", dice.secret());
        }
        return record instanceof SaveRecord.Mail mail ? mail.json() : LockFormat.write(record);
    }

    public static SaveRecord read(JsonFields json) {
        return switch (json.text("type")) {
            case "game" ->
                new SaveRecord.Opening(json.text("secret"), json.flag("seeded"), json.map("files", JsonFields::text));
            case RULES ->
                new SaveRecord.Rules(new RuleChoice(
                        json.map("revisions", JsonFields::number), json.map("settings", JsonFields::text)));
            case "entry" -> new SaveRecord.Played(readEntry(json));
            case "undo" -> new SaveRecord.Undone(json.text("seat"));
            case DICE -> new SaveRecord.NewDice(json.text("secret"));
            case DESK_LOCK -> new SaveRecord.DeskLock(json.text("hash"));
            case COMPUTER ->
                new SaveRecord.ComputerSeats(json.map("seats", (seats, seat) -> Strength.named(seats.text(seat))));
            case SNAPSHOT ->
                new SaveRecord.Snapshot(
                        json.list("effects", RecordFormat::readEffect),
                        json.has("logs") ? json.map("logs", (logs, seat) -> readLogEnd(logs.object(seat))) : Map.of());
            default -> isMail(json.text("type")) ? new SaveRecord.UnreadMail(json) : LockFormat.read(json);
        };
    }

    private static boolean isMail(String type) {
        return type.startsWith(SaveRecord.Mail.PREFIX) || SaveRecord.Mail.FIRST_TYPES.contains(type);
    }

    public static JsonObject typed(String type) {
        return new JsonObject().with("type", type);
    }

    public static JsonObject entry(Entry entry) {
        return typed("entry")
                .with("seat", entry.seat())
                .with("verb", entry.command().verb())
                .with("words", entry.command().words())
                .with("undoable", entry.undoable())
                .with("aside", Optional.of(true).filter(any -> entry.aside()))
                .with("events", entry.events(), RecordFormat::event)
                .compact();
    }

    public static Entry readEntry(JsonFields json) {
        return new Entry(
                json.text("seat"),
                new Command(json.text("verb"), json.texts("words")),
                json.list("events", RecordFormat::readEvent),
                json.flag("undoable"),
                json.isSet("aside"));
    }

    public static JsonObject event(Event event) {
        return new JsonObject()
                .with("rule", event.rule())
                .with("cause", event.cause())
                .with("rolls", event.rolls(), RecordFormat::roll)
                .with("effects", event.effects(), RecordFormat::effect)
                .with("dispatches", event.tellings(), RecordFormat::telling)
                .with("postings", event.postings(), RecordFormat::posting)
                .with("untold", bySeat(event.untold()))
                .compact();
    }

    public static Event readEvent(JsonFields json) {
        return new Event(
                json.text("rule"),
                json.text("cause"),
                json.list("rolls", RecordFormat::readRoll),
                json.list("effects", RecordFormat::readEffect),
                json.list("dispatches", RecordFormat::readTelling),
                json.list("postings", RecordFormat::readPosting),
                readBySeat(json, "untold"));
    }

    private static SortedMap<String, JsonObject> logEnds(Map<String, LogEnd> ends) {
        SortedMap<String, JsonObject> bySeat = new TreeMap<>();
        ends.forEach((seat, end) -> bySeat.put(
                seat,
                new JsonObject()
                        .with("length", end.length())
                        .with("read", end.read())
                        .with("facts", FactCodec.FACTS.write(end.untold()))));
        return bySeat;
    }

    private static LogEnd readLogEnd(JsonFields json) {
        LogEnd end = new LogEnd(json.number("length"), json.number("read"), readFacts(json));
        if (end.read() < 0 || end.read() > end.length()) {
            throw new BadInput("a log is read beyond its length");
        }
        return end;
    }

    private static List<Fact> readFacts(JsonFields json) {
        return json.optional("facts").map(FactCodec.FACTS::read).orElse(List.of());
    }

    private static JsonObject posting(Posting posting) {
        return new JsonObject()
                .with("account", posting.account())
                .with("subject", posting.subject())
                .with("amount", posting.amount().toString())
                .with("reason", posting.reason());
    }

    private static Posting readPosting(JsonFields json) {
        return new Posting(
                json.text("account"),
                json.text("subject"),
                Codec.FRACTION.read(new Value.Text(json.text("amount"))),
                json.text("reason"));
    }

    private static JsonObject roll(Roll roll) {
        return new JsonObject()
                .with("turn", roll.draw().turn())
                .with("purpose", roll.draw().purpose())
                .with("subject", roll.draw().subject())
                .with("count", roll.draw().count())
                .with("sides", roll.draw().sides())
                .with("result", roll.result())
                .with("seats", roll.seenBy());
    }

    private static Roll readRoll(JsonFields json) {
        Dice.Draw draw = new Dice.Draw(
                json.time("turn"),
                json.text("purpose"),
                json.text("subject"),
                json.number("count"),
                json.number("sides"));
        return new Roll(draw, json.number("result"), json.texts("seats"));
    }

    public static JsonObject effect(Effect effect) {
        return new JsonObject()
                .with("seats", effect.holders())
                .with("slice", effect.slice())
                .with("key", effect.key())
                .with("value", effect.value())
                .compact();
    }

    public static Effect readEffect(JsonFields json) {
        return new Effect(json.texts("seats"), json.text("slice"), json.text("key"), json.optional("value"));
    }

    public static JsonObject telling(AddressedDispatch telling) {
        Dispatch dispatch = telling.dispatch();
        return new JsonObject()
                .with("seats", telling.seats())
                .with("time", dispatch.time())
                .with("kind", dispatch.kind())
                .with("rule", dispatch.rule())
                .with("text", dispatch.text())
                .with("detail", dispatch.detail())
                .with("hexes", dispatch.hexes())
                .with(
                        "facts",
                        Optional.of(dispatch.facts())
                                .filter(facts -> !facts.isEmpty())
                                .map(FactCodec.FACTS::write))
                .with("seen", bySeat(telling.facts()))
                .compact();
    }

    public static AddressedDispatch readTelling(JsonFields json) {
        Dispatch dispatch = new Dispatch(
                json.time("time"),
                kind(json.text("kind")),
                json.text("rule"),
                json.text("text"),
                json.text("detail"),
                json.texts("hexes").stream().map(RecordFormat::hex).toList(),
                readFacts(json));
        return new AddressedDispatch(json.texts("seats"), dispatch, readBySeat(json, "seen"));
    }

    /** Facts that several seats share are written once. */
    private static List<JsonObject> bySeat(Map<String, List<Fact>> facts) {
        Map<List<Fact>, List<String>> seats = new LinkedHashMap<>();
        new TreeMap<>(facts)
                .forEach((seat, own) ->
                        seats.computeIfAbsent(own, any -> new ArrayList<>()).add(seat));
        return seats.entrySet().stream()
                .map(shared -> new JsonObject()
                        .with("seats", shared.getValue())
                        .with("facts", FactCodec.FACTS.write(shared.getKey())))
                .toList();
    }

    private static Map<String, List<Fact>> readBySeat(JsonFields json, String name) {
        Map<String, List<Fact>> facts = new HashMap<>();
        for (JsonFields shared : json.list(name, fields -> fields)) {
            List<Fact> read = readFacts(shared);
            shared.texts("seats").forEach(seat -> facts.put(seat, read));
        }
        return Map.copyOf(facts);
    }

    private static Dispatch.Kind kind(String id) {
        return Optional.ofNullable(KINDS.get(id)).orElseThrow(() -> new BadInput("a dispatch's kind is unknown"));
    }

    private static Hex hex(String label) {
        return Hex.parse(label).orElseThrow(() -> new BadInput("a dispatch names something that is not a hex"));
    }
}
