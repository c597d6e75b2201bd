package vedette.content.json;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import vedette.api.BadInput;
import vedette.engine.data.Value;

/** A JSON object that has been read. A member that is missing or of the wrong kind is {@link BadInput}. */
public final class JsonFields {
    private static final Pattern MINUTE = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d");

    private final SortedMap<String, Value> fields;

    private JsonFields(SortedMap<String, Value> fields) {
        this.fields = fields;
    }

    static JsonFields of(Value value) {
        if (value instanceof Value.Fields object) {
            return new JsonFields(object.fields());
        }
        throw new BadInput("an object is expected");
    }

    /** The whole object, members unknown to its reader included. */
    public Value value() {
        return new Value.Fields(fields);
    }

    public boolean has(String name) {
        return fields.containsKey(name);
    }

    /** A text that may be left out, and is then empty. */
    public String textOrEmpty(String name) {
        return has(name) ? text(name) : "";
    }

    /** A number that may be left out, and is then 0. */
    public int numberOrZero(String name) {
        return has(name) ? number(name) : 0;
    }

    /** A flag that may be left out, and is then false. */
    public boolean isSet(String name) {
        return has(name) && flag(name);
    }

    public Optional<Value> optional(String name) {
        return Optional.ofNullable(fields.get(name));
    }

    public String text(String name) {
        return member(name, Value.Text.class).text();
    }

    public int number(String name) {
        return member(name, Value.Whole.class).number();
    }

    public boolean flag(String name) {
        return member(name, Value.Flag.class).set();
    }

    public LocalDateTime time(String name) {
        try {
            String time = text(name);
            // A log has thousands of these, and the general parser is a tenth of the time that it takes to open.
            return MINUTE.matcher(time).matches()
                    ? LocalDateTime.of(
                            Integer.parseInt(time, 0, 4, 10),
                            Integer.parseInt(time, 5, 7, 10),
                            Integer.parseInt(time, 8, 10, 10),
                            Integer.parseInt(time, 11, 13, 10),
                            Integer.parseInt(time, 14, 16, 10))
                    : LocalDateTime.parse(time);
        } catch (DateTimeException e) {
            throw new BadInput("\"" + name + "\" is not a time", e);
        }
    }

    /** A date that may be left out. */
    public Optional<LocalDate> date(String name) {
        try {
            return has(name) ? Optional.of(LocalDate.parse(text(name))) : Optional.empty();
        } catch (DateTimeException e) {
            throw new BadInput("\"" + name + "\" is not a date", e);
        }
    }

    public JsonFields object(String name) {
        return of(member(name, Value.Fields.class));
    }

    /** A list of strings; empty where the member is left out. */
    public List<String> texts(String name) {
        return each(name, item -> as(Value.Text.class, name, item).text());
    }

    /** A list of objects; empty where the member is left out. */
    public <T> List<T> list(String name, Function<JsonFields, T> reader) {
        return each(name, item -> reader.apply(of(item)));
    }

    /** An object whose members are all of one kind, such as {@code JsonFields::text}. */
    public <T> SortedMap<String, T> map(String name, BiFunction<JsonFields, String, T> reader) {
        JsonFields object = object(name);
        SortedMap<String, T> map = new TreeMap<>();
        object.fields.keySet().forEach(key -> map.put(key, reader.apply(object, key)));
        return map;
    }

    /** Most lists hold one item or none, for which a stream would cost more than the reading. */
    private <T> List<T> each(String name, Function<Value, T> reader) {
        Value list = fields.get(name);
        if (list == null) {
            return List.of();
        }
        List<Value> items = as(Value.Items.class, name, list).items();
        List<T> read = new ArrayList<>(items.size());
        items.forEach(item -> read.add(reader.apply(item)));
        return List.copyOf(read);
    }

    private <V extends Value> V member(String name, Class<V> kind) {
        return as(kind, name, optional(name).orElseThrow(() -> new BadInput("\"" + name + "\" is missing")));
    }

    // The message leaves the value out, since it may be a secret.
    private static <V extends Value> V as(Class<V> kind, String name, Value value) {
        if (!kind.isInstance(value)) {
            throw new BadInput("\"" + name + "\" holds the wrong kind of value");
        }
        return kind.cast(value);
    }
}
