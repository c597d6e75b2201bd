package vedette.engine.piece;

import java.lang.invoke.MethodHandles;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;

/** One side does not treat another as hostile: it fires on none of its pieces, and is hindered by none. */
public record Truce(String side, String with) {
    public static final Slice<Truce> SLICE =
            Slice.lasting("truce", Codec.ofRecord(MethodHandles.lookup(), Truce.class));
}
