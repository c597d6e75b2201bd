package vedette.engine.data;

import java.lang.invoke.MethodHandles;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.Names;
import vedette.api.map.Hex;

/** Turns a rule's own type into plain data and back. A rule migrates its older data in {@link #read}. */
public interface Codec<T> {
    Codec<String> TEXT = of(Value.Text::new, value -> value.as(Value.Text.class).text());
    Codec<Integer> WHOLE =
            of(Value.Whole::new, value -> value.as(Value.Whole.class).number());
    Codec<Boolean> FLAG =
            of(Value.Flag::new, value -> value.as(Value.Flag.class).set());
    Codec<Hex> HEX = spelt(Hex::toString, Hex::parse);
    Codec<Fraction> FRACTION = spelt(Fraction::toString, Fraction::parse);
    Codec<LocalDateTime> TIME = spelt(LocalDateTime::toString, Codec::time);

    Value write(T value);

    T read(Value value);

    static <T> Codec<T> of(Function<T, Value> writer, Function<Value, T> reader) {
        return new Codec<>() {
            @Override
            public Value write(T value) {
                return writer.apply(value);
            }

            @Override
            public T read(Value value) {
                return reader.apply(value);
            }
        };
    }

    /** A codec for a value that is stored as one string. */
    static <T> Codec<T> spelt(Function<T, String> writer, Function<String, Optional<T>> reader) {
        return of(
                value -> new Value.Text(writer.apply(value)),
                value -> reader.apply(TEXT.read(value))
                        .orElseThrow(() -> new BadInput("Stored data holds an unreadable value: " + TEXT.read(value))));
    }

    static <E extends Enum<E>> Codec<E> constant(Class<E> type) {
        return spelt(Names::id, text -> Names.constant(type, text));
    }

    /**
     * A codec that stores a record under the names of its components, which are thereby part of the save format.
     * Components may be strings, ints, booleans, hexes, fractions, times, enums, records, and lists or optionals of
     * those. One that older data lacks reads as empty, 0 or false, so a record can grow.
     *
     * @param access the caller's {@code MethodHandles.lookup()}, so that its record need not be exported
     */
    static <R extends Record> Codec<R> ofRecord(MethodHandles.Lookup access, Class<R> type) {
        return new RecordCodec<>(access, type);
    }

    default Codec<List<T>> list() {
        return of(
                values -> new Value.Items(values.stream().map(this::write).toList()),
                value -> value.as(Value.Items.class).items().stream()
                        .map(this::read)
                        .toList());
    }

    private static Optional<LocalDateTime> time(String text) {
        try {
            return Optional.of(LocalDateTime.parse(text));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
