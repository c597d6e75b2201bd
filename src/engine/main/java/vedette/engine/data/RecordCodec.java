package vedette.engine.data;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vedette.api.BadInput;
import vedette.api.Fraction;
import vedette.api.map.Hex;

/** Stores a record as named fields, leaving out those that are empty, 0 or false. */
final class RecordCodec<R> implements Codec<R> {
    private static final Map<Type, Codec<?>> PLAIN = Map.of(
            String.class, TEXT,
            int.class, WHOLE,
            Integer.class, WHOLE,
            boolean.class, FLAG,
            Hex.class, HEX,
            Fraction.class, FRACTION,
            LocalDateTime.class, TIME);
    private static final Map<Class<?>, Object> BLANK = Map.of(
            String.class,
            "",
            int.class,
            0,
            boolean.class,
            false,
            Fraction.class,
            Fraction.ZERO,
            List.class,
            List.of(),
            Optional.class,
            Optional.empty());

    private record Field(
            String name,
            MethodHandle accessor,
            Codec<Object> codec,
            @Nullable Object blank) {}

    private final Class<R> type;
    private final List<Field> fields = new ArrayList<>();
    private final MethodHandle constructor;

    RecordCodec(MethodHandles.Lookup access, Class<R> type) {
        this.type = type;
        List<Class<?>> parameters = new ArrayList<>();
        try {
            for (RecordComponent component : type.getRecordComponents()) {
                parameters.add(component.getType());
                fields.add(new Field(
                        component.getName(),
                        access.unreflect(component.getAccessor()),
                        codecFor(access, component.getGenericType()),
                        BLANK.get(component.getType())));
            }
            constructor = access.findConstructor(type, MethodType.methodType(void.class, parameters))
                    .asSpreader(Object[].class, parameters.size());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("The lookup that was given cannot reach " + type.getName(), e);
        }
    }

    @Override
    public Value write(R record) {
        SortedMap<String, Value> values = new TreeMap<>();
        for (Field field : fields) {
            Object component = call(field.accessor(), record);
            if (!component.equals(field.blank())) {
                values.put(field.name(), field.codec().write(component));
            }
        }
        return new Value.Fields(values);
    }

    @Override
    public R read(Value value) {
        SortedMap<String, Value> values = value.as(Value.Fields.class).fields();
        List<Object> components = new ArrayList<>();
        for (Field field : fields) {
            Value stored = values.get(field.name());
            Object component = stored == null ? field.blank() : field.codec().read(stored);
            if (component == null) {
                throw new BadInput("Stored data lacks its \"" + field.name() + "\".");
            }
            components.add(component);
        }
        return type.cast(call(constructor, components.toArray()));
    }

    private static Object call(MethodHandle handle, Object argument) {
        try {
            return handle.invoke(argument);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("A record's members throw nothing checked", e);
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Each branch has just checked the type that it casts to.
    private static Codec<Object> codecFor(MethodHandles.Lookup access, Type type) {
        Codec<?> codec = PLAIN.get(type);
        if (type instanceof ParameterizedType generic) {
            Codec<Object> inner = codecFor(access, generic.getActualTypeArguments()[0]);
            if (generic.getRawType().equals(List.class)) {
                codec = inner.list();
            } else if (generic.getRawType().equals(Optional.class)) {
                codec = Codec.<Optional<Object>>of(
                        present -> inner.write(present.orElseThrow()), value -> Optional.of(inner.read(value)));
            }
        } else if (codec == null && type instanceof Class<?> plain && plain.isEnum()) {
            codec = Codec.constant((Class) plain);
        } else if (codec == null && type instanceof Class<?> plain && plain.isRecord()) {
            codec = new RecordCodec<>(access, plain);
        }
        if (codec == null) {
            throw new IllegalArgumentException("A stored record cannot hold a " + type.getTypeName());
        }
        return (Codec<Object>) codec;
    }
}
