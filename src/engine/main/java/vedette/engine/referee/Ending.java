package vedette.engine.referee;

import java.lang.invoke.MethodHandles;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;

/** How a game ended, as everyone knows it. */
record Ending(String title, String winner, String explanation) {
    static final Slice<Ending> SLICE = Slice.lasting("ending", Codec.ofRecord(MethodHandles.lookup(), Ending.class));
}
