package vedette.host.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.engine.data.Value;
import vedette.engine.journal.Effect;
import vedette.engine.journal.Entry;
import vedette.engine.journal.Event;

/** Keeps one copy of each value in a long history, where a unit is stored whole each time that a part of it changes. */
final class SharedValues {
    private final Map<Object, Object> seen = new HashMap<>();

    SaveRecord in(SaveRecord record) {
        if (!(record instanceof SaveRecord.Played played)) {
            return record;
        }
        Entry entry = played.entry();
        return new SaveRecord.Played(new Entry(
                entry.seat(),
                entry.command(),
                entry.events().stream().map(this::in).toList(),
                entry.undoable(),
                entry.aside()));
    }

    private Event in(Event event) {
        List<Effect> effects = event.effects().stream()
                .map(effect -> one(new Effect(
                        one(effect.holders()),
                        effect.slice(),
                        effect.key(),
                        effect.value().map(this::in))))
                .toList();
        return new Event(
                event.rule(),
                event.cause(),
                event.rolls(),
                effects,
                event.tellings(),
                event.postings(),
                event.untold());
    }

    private Value in(Value value) {
        if (value instanceof Value.Items list) {
            return one(new Value.Items(list.items().stream().map(this::in).toList()));
        }
        if (value instanceof Value.Fields object) {
            SortedMap<String, Value> fields = new TreeMap<>(object.fields());
            fields.replaceAll((name, field) -> in(field));
            return one(new Value.Fields(fields));
        }
        return one(value);
    }

    @SuppressWarnings("unchecked") // Each is kept under itself.
    private <T> T one(T value) {
        return (T) seen.computeIfAbsent(value, first -> first);
    }
}
