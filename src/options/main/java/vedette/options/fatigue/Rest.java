package vedette.options.fatigue;

import java.lang.invoke.MethodHandles;
import vedette.api.Fraction;
import vedette.engine.data.Codec;
import vedette.engine.data.Slice;

/**
 * A division's rest since midnight, and its fatigue. Only its side knows.
 *
 * @param strokes half hours; two make a cross
 */
record Rest(int strokes, int fatigue) {
    static final int ENOUGH = 16;
    static final Slice<Rest> SLICE = Slice.lasting("fatigue.rest", Codec.ofRecord(MethodHandles.lookup(), Rest.class));

    /** The moment that a roster shows 8 crosses, all its Fs go. */
    Rest plus(int more) {
        return new Rest(strokes + more, strokes + more >= ENOUGH ? 0 : fatigue);
    }

    /** The check at the day's end: an F for too little rest, and then a clean sheet. */
    Rest checked() {
        return new Rest(0, strokes < ENOUGH ? fatigue + 1 : fatigue);
    }

    String hours() {
        return new Fraction(strokes, 2) + " of " + ENOUGH / 2 + " h";
    }
}
