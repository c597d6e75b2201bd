package vedette.engine.data;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import vedette.api.BadInput;

/** Plain data: all that a game stores, in a form that can be saved and applied with no rule loaded. */
public sealed interface Value {
    /** A string. */
    record Text(String text) implements Value {}

    /** An integer. */
    record Whole(int number) implements Value {}

    /** True or false. */
    record Flag(boolean set) implements Value {}

    /** A list. */
    record Items(List<Value> items) implements Value {
        public Items {
            items = List.copyOf(items);
        }
    }

    /** Values by name, in the order of their names. */
    record Fields(SortedMap<String, Value> fields) implements Value {
        public Fields {
            fields = Collections.unmodifiableSortedMap(new TreeMap<>(fields));
        }
    }

    /** This value as the kind that a codec expects. */
    default <V extends Value> V as(Class<V> kind) {
        if (!kind.isInstance(this)) {
            throw new BadInput(
                    "Stored data holds " + getClass().getSimpleName() + " where " + kind.getSimpleName() + " belongs.");
        }
        return kind.cast(this);
    }
}
