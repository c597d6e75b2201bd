package vedette.engine.journal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vedette.engine.data.Codec;
import vedette.engine.data.Value;

/** A stored value, which is encoded or decoded only when first needed in the other form. */
public final class Cell {
    private record Typed<T>(Codec<T> codec, T value) {
        Value encoded() {
            return codec.write(value);
        }
    }

    private volatile @Nullable Value plain;
    private volatile @Nullable Typed<?> typed;

    Cell(Value plain) {
        this.plain = plain;
    }

    public <T> Cell(Codec<T> codec, T value) {
        typed = new Typed<>(codec, value);
    }

    public Value plain() {
        Value value = plain;
        if (value == null) {
            value = Objects.requireNonNull(typed).encoded();
            plain = value;
        }
        return value;
    }

    @SuppressWarnings("unchecked") // The value was made by this very codec.
    public <T> T read(Codec<T> codec) {
        Typed<?> known = typed;
        if (known == null || !known.codec().equals(codec)) {
            known = new Typed<>(codec, codec.read(plain()));
            typed = known;
        }
        return (T) known.value();
    }
}
